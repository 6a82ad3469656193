"""Running the built models.

Each text runs alone and unpadded on one thread, so its result never depends on what else is
being judged, and is the same bit for bit every time.
"""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from grading.embedded.runtime.catalog import (
    EMBEDDER,
    GRAPH,
    MAX_TOKENS,
    NLI,
    TOKENIZER,
    WORDS,
)

Array = NDArray[Any]
Pair = tuple[str, str]  # a premise and a hypothesis

ATTENTION_HEADS = 12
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

    def entail(self, pairs: Sequence[Pair]) -> list[Inference]: ...


class _Encoder:
    def __init__(self, folder: Path, max_tokens: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every length of text
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, providers=["CPUExecutionProvider"]
        )
        # The word table is most of the model, and an answer needs a few hundred of its rows.
        self._words = np.load(folder / WORDS, mmap_mode="r")
        tokenizer = Tokenizer.from_file(folder / TOKENIZER)
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=max_tokens)
        self._tokenizer = tokenizer.compile()

    def tokens(self, text: str | Pair) -> tuple[Array, Array]:
        """Each token's id, and which text of a pair it belongs to."""
        encoding = self._tokenizer.encode(text, encode_special_tokens=True)
        return np.array(encoding.ids), np.array(encoding.type_ids)

    def run(self, ids: Array, **inputs: Array) -> list[Array]:
        words = np.asarray(self._words[ids], np.float32)
        return list(self._session.run(None, {"words": words, **inputs}))


class OnnxModels:
    def __init__(self, cache: Path) -> None:
        self._pool = ThreadPoolExecutor(min(_cores(), MAX_THREADS), "embedded-judge")
        self._nli = _Encoder(NLI.folder(cache), MAX_TOKENS)
        self._embedder = _Encoder(EMBEDDER.folder(cache), MAX_EMBEDDED_TOKENS)
        self._remembered = lru_cache(REMEMBERED_TEXTS)(self._embed)

    def embed(self, texts: Sequence[str]) -> list[Embedding]:
        return list(self._pool.map(self._remembered, texts))

    def entail(self, pairs: Sequence[Pair]) -> list[Inference]:
        return list(self._pool.map(self._entail, pairs))

    def _embed(self, text: str) -> Embedding:
        ids, _ = self._embedder.tokens(text)
        (states,) = self._embedder.run(ids, positions=np.arange(len(ids)))
        return Embedding(ids, states.astype(np.float16))

    def _entail(self, pair: Pair) -> Inference:
        ids, side = self._nli.tokens(pair)
        place, last = np.arange(len(ids)), len(ids) - 1
        groups = np.array([place == 0, (side == 0) & (place > 0), side == 1], np.float32)
        logits, states = self._nli.run(
            ids,
            pooling=groups / groups.sum(axis=1, keepdims=True),
            reach=np.arange(-last, last + 1) + MAX_TOKENS,
            distances=np.tile(place[:, None] - place + last, (ATTENTION_HEADS, 1, 1)),
        )
        return Inference(logits[0], states.ravel().astype(np.float16))


def _cores() -> int:
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return len(allowed) or os.cpu_count() or 1
