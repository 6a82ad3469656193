"""The graphs of the encoders. Each reads one unpadded text, given as its word vectors."""

import math
from collections.abc import Callable

import numpy as np

from grading.embedded.runtime.catalog import MAX_TOKENS, Source
from grading.embedded.runtime.graph import Array, Graph

POSITION_BUCKETS = 256
MAX_POSITIONS = 512

Scores = Callable[[str, str], str]  # attention scores from each head's queries and keys


def bert(source: Source, weight: Callable[[str], Array]) -> bytes:
    """Word vectors and their positions to `states`, a vector per aligned layer and token."""
    graph = Graph(weight, epsilon=1e-12)
    places = weight("embeddings.position_embeddings.weight")[:MAX_TOKENS]
    places = places + weight("embeddings.token_type_embeddings.weight")[0]
    placed = graph.op("Gather", places, graph.input("positions", np.int64))
    x = graph.op("Add", graph.input("words", np.float32), placed)
    x = graph.norm(x, "embeddings.LayerNorm")
    scale = np.array(1 / math.sqrt(source.width // source.heads), np.float32)

    def scores(query: str, key: str) -> str:
        return graph.op("Mul", _dot(graph, query, key), scale)

    views = []
    for number in range(source.layers[-1]):
        x = _layer(graph, x, f"encoder.layer.{number}", "", source.heads, scores)
        if number + 1 in source.layers:
            views.append(graph.op("Unsqueeze", x, np.array([0])))
    return graph.serialised({"states": graph.op("Concat", *views, axis=0)})


def deberta(source: Source, weight: Callable[[str], Array]) -> bytes:
    """A pair's word vectors to its `logits`, and to the `states` that `pooling` averages.

    `reach` lists the distances in this pair, counted from -MAX_TOKENS, and `distances`
    gives, for each head and two tokens, their distance's place in that list.
    """
    graph = Graph(weight, epsilon=1e-7)
    x = graph.norm(graph.input("words", np.float32), "deberta.embeddings.LayerNorm")
    pooling = graph.input("pooling", np.float32)
    reach, distances = graph.input("reach", np.int64), graph.input("distances", np.int64)
    mirrored = graph.op("Transpose", distances, perm=[0, 2, 1])
    relative = _relative_embeddings(weight)
    scale = np.array(1 / math.sqrt(3 * source.width // source.heads), np.float32)

    def by_distance(tokens: str, projection: str, places: str) -> str:
        # This projection does not depend on the text, so it is done here, once.
        table = relative @ weight(f"{projection}.weight").T + weight(f"{projection}.bias")
        table = graph.op(
            "Gather", table.reshape(len(table), source.heads, -1).swapaxes(0, 1), reach, axis=1
        )
        return graph.op("GatherElements", _dot(graph, tokens, table), places, axis=2)

    pooled = []
    for number in range(source.layers[-1]):
        layer = f"deberta.encoder.layer.{number}"

        def scores(query: str, key: str, own: str = f"{layer}.attention.self") -> str:
            forward = by_distance(query, f"{own}.key_proj", distances)
            backward = by_distance(key, f"{own}.query_proj", mirrored)
            backward = graph.op("Transpose", backward, perm=[0, 2, 1])
            total = graph.op("Sum", _dot(graph, query, key), forward, backward)
            return graph.op("Mul", total, scale)

        x = _layer(graph, x, layer, "_proj", source.heads, scores)
        if number + 1 in source.layers:
            pooled.append(graph.op("MatMul", pooling, x))
    summary = graph.gelu(graph.dense(graph.op("Gather", x, np.array([0])), "pooler.dense"))
    logits = graph.op(
        "Gemm", summary, weight("classifier.weight"), weight("classifier.bias"), transB=1
    )
    return graph.serialised({"logits": logits, "states": graph.op("Concat", *pooled, axis=0)})


def _layer(graph: Graph, x: str, layer: str, suffix: str, heads: int, scores: Scores) -> str:
    def by_head(role: str) -> str:
        projected = graph.dense(x, f"{layer}.attention.self.{role}{suffix}")
        split = graph.op("Reshape", projected, np.array([0, heads, -1]))
        return graph.op("Transpose", split, perm=[1, 0, 2])

    def added(update: str, to: str, block: str) -> str:
        total = graph.op("Add", graph.dense(update, f"{block}.dense"), to)
        return graph.norm(total, f"{block}.LayerNorm")

    attention = graph.op("Softmax", scores(by_head("query"), by_head("key")), axis=-1)
    mixed = graph.op("Transpose", graph.op("MatMul", attention, by_head("value")), perm=[1, 0, 2])
    attended = added(graph.op("Reshape", mixed, np.array([0, -1])), x, f"{layer}.attention.output")
    widened = graph.gelu(graph.dense(attended, f"{layer}.intermediate.dense"))
    return added(widened, attended, f"{layer}.output")


def _dot(graph: Graph, left: str, right: str) -> str:
    return graph.op("MatMul", left, graph.op("Transpose", right, perm=[0, 2, 1]))


def _relative_embeddings(weight: Callable[[str], Array]) -> Array:
    """One normalised vector for each distance from -MAX_TOKENS to MAX_TOKENS."""
    table = weight("deberta.encoder.rel_embeddings.weight")
    table = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + 1e-7)
    table = table * weight("deberta.encoder.LayerNorm.weight")
    table = table + weight("deberta.encoder.LayerNorm.bias")
    # Near distances have a bucket each, and far ones share buckets on a log scale.
    distance, near = np.arange(-MAX_TOKENS, MAX_TOKENS + 1), POSITION_BUCKETS // 2
    growth = np.log(np.maximum(abs(distance), near) / near) / np.log((MAX_POSITIONS - 1) / near)
    far = np.sign(distance) * (np.ceil(growth * (near - 1)) + near)
    buckets = np.where(abs(distance) <= near, distance, far).astype(int)
    return np.asarray(table[buckets + POSITION_BUCKETS], np.float32)
