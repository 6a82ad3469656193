"""Running the built models.

Each text runs alone and unpadded on one thread, so its result never depends on what else is
being judged, and is the same bit for bit every time.
"""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from grading.embedded.runtime.catalog import (
    EMBEDDER,
    GRAPH,
    MAX_TOKENS,
    NLI,
    PIECES,
    SOURCES,
    WORDS,
    Source,
)

Array = NDArray[Any]
Pair = tuple[str, str]  # a premise and a hypothesis

MAX_EMBEDDED_TOKENS = 96
REMEMBERED_TEXTS = 2048  # about thirty rubrics, in 30 MB
MAX_THREADS = 8


@dataclass(frozen=True)
class Embedding:
    ids: Array  # the tokens, with a marker at each end
    states: Array  # for each aligned layer, a vector per token


@dataclass(frozen=True)
class Inference:
    logits: Array  # entailment, neutral, contradiction
    states: Array  # for each probed layer: the first token, the premise's mean, the hypothesis's


class Models(Protocol):
    def embed(self, texts: Sequence[str]) -> list[Embedding]: ...

    def entail(self, pairs: Sequence[Pair], source: Source = NLI) -> list[Inference]: ...


class _Encoder:
    def __init__(self, source: Source, cache: Path) -> None:
        folder, options = source.folder(cache), onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every length of text
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, providers=["CPUExecutionProvider"]
        )
        self._width, self._words = source.width, folder / WORDS
        self._pieces = SentencePieceProcessor(str(folder / PIECES))

    def tokens(self, texts: Sequence[str], limit: int) -> tuple[Array, Array]:
        """The ids, and the part that each is in: the opening marker, or a text and its marker."""
        pieces, room = self._pieces, limit - 1 - len(texts)
        encoded = [pieces.encode(text) for text in texts]
        longest = max(room // len(texts), room - sum(sorted(map(len, encoded))[:-1]))
        parts = [[pieces.bos_id()], *([*ids[:longest], pieces.eos_id()] for ids in encoded)]
        return np.concatenate(parts), np.repeat(range(len(parts)), list(map(len, parts)))

    def run(self, ids: Array, **inputs: Array) -> list[Array]:
        # The word table is most of a model, and a text needs a few dozen of its rows.
        size = self._width * np.dtype(np.float16).itemsize
        with self._words.open("rb", buffering=0) as file:
            rows = b"".join(os.pread(file.fileno(), size, size * int(row)) for row in ids)
        words = np.frombuffer(rows, np.float16).reshape(len(ids), -1).astype(np.float32)
        return list(self._session.run(None, {"words": words, **inputs}))


class OnnxModels:
    def __init__(self, cache: Path) -> None:
        self._pool = ThreadPoolExecutor(min(_cores(), MAX_THREADS), "embedded-judge")
        # One after another, so that each reuses the memory that loading the last one freed.
        self._encoders = {source: _Encoder(source, cache) for source in SOURCES}
        self._remembered = lru_cache(REMEMBERED_TEXTS)(self._embed)

    def embed(self, texts: Sequence[str]) -> list[Embedding]:
        return list(self._pool.map(self._remembered, texts))

    def entail(self, pairs: Sequence[Pair], source: Source = NLI) -> list[Inference]:
        return list(self._pool.map(partial(self._entail, source), pairs))

    def _embed(self, text: str) -> Embedding:
        encoder = self._encoders[EMBEDDER]
        ids, _ = encoder.tokens([text], MAX_EMBEDDED_TOKENS)
        (states,) = encoder.run(ids, positions=np.arange(len(ids)))
        return Embedding(ids, states.astype(np.float16))

    def _entail(self, source: Source, pair: Pair) -> Inference:
        encoder = self._encoders[source]
        ids, part = encoder.tokens(pair, MAX_TOKENS)
        place, last = np.arange(len(ids)), len(ids) - 1
        groups = (part == np.arange(3)[:, None]).astype(np.float32)
        logits, states = encoder.run(
            ids,
            pooling=groups / groups.sum(axis=1, keepdims=True),
            reach=np.arange(-last, last + 1) + MAX_TOKENS,
            distances=np.tile(place[:, None] - place + last, (source.heads, 1, 1)),
        )
        return Inference(logits[0], states.ravel().astype(np.float16))


def _cores() -> int:
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return len(allowed) or os.cpu_count() or 1
