"""The fitted heads: small networks that turn measurements into log-odds."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import resources
from io import BytesIO
from typing import Self

import numpy as np

from grading.embedded.runtime.models import Array

WEIGHTS_FILE = resources.files("grading.embedded") / "weights.npz"

Features = Mapping[str, Array | float]


def table(features: Features) -> Array:
    """Named measurements as the last axis of one array, in the order of their names."""
    columns = np.broadcast_arrays(*(features[name] for name in sorted(features)))
    return np.stack(columns, axis=-1).astype(np.float32)


def probability(log_odds: Array | float) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.clip(np.asarray(log_odds, float), -30, 30))))


@dataclass(frozen=True)
class Head:
    """Linear layers with a ReLU between them. The last row of each matrix is its bias."""

    layers: tuple[Array, ...]

    def __call__(self, rows: Array) -> Array:
        for depth, layer in enumerate(self.layers):
            rows = (np.maximum(rows, 0) if depth else rows) @ layer[:-1] + layer[-1]
        return rows[..., 0]


class Heads(dict[str, Head]):
    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        layers: dict[str, tuple[Array, ...]] = {}
        with np.load(BytesIO(data)) as stored:
            for entry in sorted(stored):
                name = entry.partition(".")[0]
                layers[name] = (*layers.get(name, ()), stored[entry])
        return cls({name: Head(own) for name, own in layers.items()})

    def to_bytes(self) -> bytes:
        buffer = BytesIO()
        arrays = {
            f"{name}.{depth}": layer.astype(np.float32)
            for name, head in self.items()
            for depth, layer in enumerate(head.layers)
        }
        np.savez_compressed(buffer, allow_pickle=False, **arrays)
        return buffer.getvalue()

    @cached_property
    def digest(self) -> str:
        layers = (layer.tobytes() for name in sorted(self) for layer in self[name].layers)
        return hashlib.sha256(b"".join(layers)).hexdigest()


@cache
def bundled_heads() -> Heads:
    return Heads.from_bytes(WEIGHTS_FILE.read_bytes())
