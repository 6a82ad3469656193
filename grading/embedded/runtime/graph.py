"""Writing an ONNX graph, node by node, from a checkpoint's weights."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]
Operand = str | Array  # the name of a value in the graph, or a constant

CONTRIB = "com.microsoft"
INPUT_STEP = np.array(1 / 127, np.float32)
INPUT_ZERO = np.array(128, np.uint8)
WEIGHT_LEVELS = 63  # 7 bits, because the AVX2 kernel overflows on 8


def _rotation(size: int = 32) -> Array:
    """An orthogonal matrix that spreads each coordinate evenly over all of them."""
    hadamard: Array = np.ones((1, 1))
    while len(hadamard) < size:
        hadamard = np.kron(hadamard, [[1, 1], [1, -1]])
    return np.asarray(hadamard / np.sqrt(size), np.float32)


ROTATION = _rotation()


class Graph:
    def __init__(self, weight: Callable[[str], Array], epsilon: float) -> None:
        self.weight = weight
        self._epsilon = epsilon
        self._names = (f"v{number}" for number in count())
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._rounded: dict[str, tuple[str, str]] = {}

    def input(self, name: str, dtype: type) -> str:
        kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        result = next(self._names)
        inputs = [self._named(operand) for operand in operands]
        self._nodes.append(helper.make_node(kind, inputs, [result], **attributes))
        return result

    def dense(self, x: str, layer: str) -> str:
        """A linear layer in integer arithmetic, which is twice as fast as floating point.

        A few huge activations make ordinary quantisation change one verdict in nine. Here each
        token has a scale of its own, and inputs and weights are both rotated first: that leaves
        their product as it was, and flattens the outliers.
        """
        matrix = self.weight(f"{layer}.weight")
        matrix = (matrix.reshape(-1, len(ROTATION)) @ ROTATION).reshape(matrix.shape)
        steps = np.abs(matrix).max(axis=1) / WEIGHT_LEVELS
        weights = np.rint(matrix.T / steps).astype(np.int8)
        if x not in self._rounded:
            self._rounded[x] = self._round(x, len(weights))
        inputs, scale = self._rounded[x]
        product = self.op(
            "MatMulIntegerToFloat", inputs, weights, INPUT_STEP, steps, INPUT_ZERO, domain=CONTRIB
        )
        return self.op("Add", self.op("Mul", product, scale), self.weight(f"{layer}.bias"))

    def norm(self, x: str, layer: str) -> str:
        scale, shift = self.weight(f"{layer}.weight"), self.weight(f"{layer}.bias")
        return self.op("LayerNormalization", x, scale, shift, epsilon=self._epsilon)

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain=CONTRIB)

    def serialised(self, outputs: Mapping[str, str]) -> bytes:
        nodes = [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        declared = [helper.make_tensor_value_info(n, onnx.TensorProto.FLOAT, None) for n in outputs]
        graph = helper.make_graph(
            self._nodes + nodes, "encoder", self._inputs, declared, self._constants
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        return bytes(model.SerializeToString())

    def _round(self, x: str, width: int) -> tuple[str, str]:
        blocks = self.op("Reshape", x, np.array([-1, len(ROTATION)]))
        rotated = self.op("Reshape", self.op("MatMul", blocks, ROTATION), np.array([-1, width]))
        scale = self.op("ReduceMax", self.op("Abs", rotated), axes=[1])
        scaled = self.op("Div", rotated, scale)
        return self.op("QuantizeLinear", scaled, INPUT_STEP, INPUT_ZERO), scale

    def _named(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        name = next(self._names)
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(operand), name))
        return name
