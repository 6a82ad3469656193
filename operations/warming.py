"""Loading what the first learner would otherwise wait for."""

import gc
import logging
import threading

from django.core.management.base import CommandError
from django.urls import reverse

from grading.embedded.loading import ensure_models
from grading.judge import JudgeError
from grading.judges import get_judge
from llm.profiles import is_configured

logger = logging.getLogger(__name__)


def fetch_models() -> None:
    """For a command: it stops here if the embedded judge is needed and cannot be had."""
    try:
        if not is_configured():
            ensure_models()
    except JudgeError as error:
        raise CommandError(error) from None


def warm_up() -> None:
    """Pages can be served while the judge loads."""
    reverse("landing")  # imports every view
    threading.Thread(target=_prepare_judge, name="warm-up", daemon=True).start()


def _prepare_judge() -> None:
    try:
        get_judge().prepare()
    except Exception:
        logger.exception("The judge could not be loaded. The first answer will try again.")
    gc.freeze()  # or each full collection walks every imported module, and stalls all threads
