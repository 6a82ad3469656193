"""Speed and memory targets. Run each as `python -m benchmarks.NAME`."""
