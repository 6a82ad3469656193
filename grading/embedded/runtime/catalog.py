"""Which models the judge uses, pinned to the files that its heads were fitted to."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

WEIGHTS = "model.safetensors"
TOKENIZER = "tokenizer.json"
GRAPH = "encoder.onnx"
PIECES = "pieces.model"
WORDS = "words.f16"

GRAPH_VERSION = 2  # raise it when a change to the graphs makes built copies stale
MAX_TOKENS = 192


@dataclass(frozen=True)
class Source:
    repository: str
    revision: str
    weights_sha256: str
    tokenizer_sha256: str
    width: int
    heads: int
    layers: tuple[int, ...]  # those whose states the graph puts out, the last among them

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @property
    def checksums(self) -> dict[str, str]:
        return {TOKENIZER: self.tokenizer_sha256, WEIGHTS: self.weights_sha256}

    @property
    def build(self) -> str:
        recipe = repr((self.checksums, GRAPH_VERSION, MAX_TOKENS, self.layers))
        return f"{self.name}-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"

    def folder(self, cache: Path) -> Path:
        """Where the built model lies. The folder exists only once it is complete."""
        return cache / self.build


NLI = Source(
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    revision="8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    weights_sha256="65af59b1ff4450b09ecbf13ca35c840dbf038b26ff8e10e5ea89ca724828ed1e",
    tokenizer_sha256="3aca3ce69a0a35aeb144a52c4f1d41c4246b8785f8f398315cc8fb6b24057810",
    width=768,
    heads=12,
    layers=(5, 6, 7, 8, 9, 10, 11, 12),
)
LARGE_NLI = Source(
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    revision="b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    weights_sha256="c03cd208bf920b4fbbb182a0535859a566e8acc3477d2b536bf87b769978524b",
    tokenizer_sha256="7aa118770f066a74530d161c7d0b994d0629cc0ff3a0df213f184192773f960a",
    width=1024,
    heads=16,
    layers=(20, 22, 24),
)
EMBEDDER = Source(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    weights_sha256="eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    tokenizer_sha256="2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    width=384,
    heads=12,
    layers=(6, 12),
)
SOURCES = (LARGE_NLI, NLI, EMBEDDER)
