"""Fetching the models, checking them, and building what the run time loads."""

import hashlib
import sys
from pathlib import Path

import numpy as np
from filelock import FileLock
from huggingface_hub import hf_hub_download
from safetensors import safe_open

from grading.embedded.runtime import encoders
from grading.embedded.runtime.catalog import (
    EMBEDDER,
    GRAPH,
    PIECES,
    TOKENIZER,
    WEIGHTS,
    WORDS,
    Source,
)
from grading.embedded.runtime.pieces import as_sentencepiece
from grading.judge import JudgeError


def install(source: Source, cache: Path, supplied: Path | None) -> None:
    """Build a model into the cache, from the operator's folder or else from a download."""
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "install.lock"):
            if not source.folder(cache).exists():
                _build(source, _checked_files(source, supplied), source.folder(cache))
    except OSError as error:
        raise JudgeError(
            f"The embedded judge could not build {source.name} in {cache}: {error}. "
            "Free some disk space, or set READBACK_MODEL_CACHE to a folder that can be written."
        ) from error


def _checked_files(source: Source, supplied: Path | None) -> dict[str, Path]:
    files = {}
    for name, expected in source.checksums.items():
        path = _find(source, name, supplied) if supplied else _download(source, name)
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != expected:
                raise JudgeError(
                    f"{path} is not the file that the embedded judge was fitted to. Delete it, and "
                    f"fetch it again from revision {source.revision} of {source.repository}."
                )
        files[name] = path
    return files


def _find(source: Source, name: str, supplied: Path) -> Path:
    path = supplied / source.name / name
    if not path.is_file():
        raise JudgeError(
            f"READBACK_MODEL_DIR is set, but {path} is missing. "
            f"Copy it from https://huggingface.co/{source.repository}."
        )
    return path


def _download(source: Source, name: str) -> Path:
    print(f"Fetching {name} of {source.repository} (first run only)", file=sys.stderr)
    try:
        return Path(hf_hub_download(source.repository, name, revision=source.revision))
    except Exception as error:  # the client lets its HTTP library's own errors through
        raise JudgeError(
            f"The embedded judge could not download {source.repository}: "
            f"{error.__cause__ or error}. Check the connection to huggingface.co and try again, "
            "or set READBACK_MODEL_DIR to a folder that holds the models."
        ) from error


def _build(source: Source, files: dict[str, Path], target: Path) -> None:
    print(f"Building {source.name} (first run only)", file=sys.stderr)
    encoder, prefix = (encoders.bert, "") if source is EMBEDDER else (encoders.deberta, "deberta.")
    draft = target.with_name(f"{target.name}.partial")
    draft.mkdir(exist_ok=True)
    with safe_open(files[WEIGHTS], "np") as tensors:
        graph = encoder(source, lambda name: tensors.get_tensor(name).astype(np.float32))
        (draft / GRAPH).write_bytes(graph)
        words = tensors.get_tensor(f"{prefix}embeddings.word_embeddings.weight")
        words.astype(np.float16).tofile(draft / WORDS)
    (draft / PIECES).write_bytes(as_sentencepiece(files[TOKENIZER].read_bytes()))
    draft.rename(target)
