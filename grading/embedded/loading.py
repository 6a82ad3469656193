"""The process's one copy of the models. Importing this module loads nothing heavy."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings

from grading.embedded.runtime.catalog import SOURCES
from grading.embedded.turns import Turns

if TYPE_CHECKING:
    from grading.embedded.judge import EmbeddedJudge
    from grading.embedded.runtime.models import Models

_turns = Turns()
_loading = threading.Lock()
_models: "Models | None" = None


def embedded_judge(patient: bool = True) -> "EmbeddedJudge":
    from grading.embedded.heads import bundled_heads
    from grading.embedded.judge import EmbeddedJudge

    return EmbeddedJudge(shared_models, bundled_heads(), _turns, patient)


def ensure_models() -> None:
    """Download and build whichever model is not in the cache yet."""
    cache = Path(settings.MODEL_CACHE)
    for source in SOURCES:
        if not source.folder(cache).exists():
            from grading.embedded.runtime.install import install

            supplied = Path(settings.MODEL_SOURCE).expanduser() if settings.MODEL_SOURCE else None
            install(source, cache, supplied)


def shared_models() -> "Models":
    global _models
    with _loading:
        if _models is None:
            from grading.embedded.runtime.models import OnnxModels

            ensure_models()
            _models = OnnxModels(Path(settings.MODEL_CACHE))
        return _models
