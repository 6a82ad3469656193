"""The encoders on ONNX Runtime, behind `entail(pairs)` and `embed(texts)`."""
