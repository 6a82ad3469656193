"""Grading many answers with the configured judge, never from stored facts."""

import time
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from django.db import connections
from django.db.models import Count, Q, Sum
from tqdm import tqdm

from grading.cleaning import AnswerTooLongError
from grading.judge import LLM, JudgeError
from grading.judges import get_judge
from grading.llm_judge.reading import TAGS
from grading.pipeline import Graded, grade
from llm import caps
from llm.callers import Caller
from llm.models import CallRecord
from trainer.ladders import TagSpec
from trainer.modes import Mode
from trainer.rubric import Rubric

# Rate-limit errors are never retried, so this stays within the smallest paid allowances.
DEFAULT_PARALLEL = 4


@dataclass(frozen=True)
class Sample:
    name: str
    rubric: Rubric
    text: str
    mode: Mode
    tags: tuple[TagSpec, ...] = ()


@dataclass(frozen=True)
class Outcome:
    sample: Sample
    subject: str  # of its call records
    graded: Graded | None
    error: str = ""


@dataclass(frozen=True)
class Run:
    judge: str
    model: str
    subject: str  # the start of each outcome's subject
    outcomes: tuple[Outcome, ...]  # in the samples' order
    seconds: float

    def summary(self) -> dict[str, Any]:
        """Who judged, what it took and what was not graded, as every report begins."""
        seconds = [outcome.graded.seconds for outcome in self.outcomes if outcome.graded]
        return {
            "judge": self.judge,
            "model": self.model,
            "answers": len(self.outcomes),
            "graded": len(seconds),
            "failed": [
                {"answer": outcome.sample.name, "error": outcome.error}
                for outcome in self.outcomes
                if not outcome.graded
            ],
            "seconds": round(self.seconds, 2),
            "seconds_per_answer": round(sum(seconds) / len(seconds), 3) if seconds else None,
            "usage": _usage(self.subject) if self.judge == LLM else None,
        }


def run_samples(
    samples: Sequence[Sample], parallel: int = DEFAULT_PARALLEL, quiet: bool = False
) -> Run:
    """Raises `JudgeError` only if the judge cannot start. Later failures are outcomes."""
    judge = get_judge()
    model = judge.model
    judge.prepare()
    subject, started = f"calibration:{uuid.uuid4().hex}:", time.perf_counter()
    subjects = [f"{subject}{number}" for number in range(len(samples))]
    # The embedded judge already keeps every core busy with one answer.
    outcomes = (
        _in_threads(samples, subjects, parallel)
        if judge.name == LLM
        else map(_grade, samples, subjects)
    )
    finished = tuple(tqdm(outcomes, total=len(samples), unit="answer", disable=quiet))
    return Run(judge.name, model, subject, finished, time.perf_counter() - started)


def _grade(sample: Sample, subject: str) -> Outcome:
    judge = get_judge(Caller(subject=subject))
    try:
        graded = grade(judge, sample.rubric, sample.text, sample.mode, sample.tags)
    except (JudgeError, AnswerTooLongError) as error:
        return Outcome(sample, subject, None, str(error))
    return Outcome(sample, subject, graded)


def _in_threads(samples: Sequence[Sample], subjects: list[str], parallel: int) -> Iterator[Outcome]:
    def work(sample: Sample, subject: str) -> Outcome:
        try:
            return _grade(sample, subject)
        finally:
            # The first call reserves the second, which a sample without tags never makes.
            caps.release(Caller(subject=subject), TAGS)
            connections.close_all()

    # On Ctrl-C, `map` cancels the samples that have not started, so nothing more is spent.
    with ThreadPoolExecutor(parallel, "calibration") as pool:
        yield from pool.map(work, samples, subjects)


def _usage(subject: str) -> dict[str, Any]:
    usage = CallRecord.objects.filter(subject__startswith=subject).aggregate(
        calls=Count("pk"),
        failed_calls=Count("pk", filter=~Q(error="")),
        input_tokens=Sum("input_tokens", default=0),
        cached_tokens=Sum("cached_tokens", default=0),
        output_tokens=Sum("output_tokens", default=0),
        seconds=Sum("seconds", default=0),
        cost=Sum("cost"),
    )
    cost = None if usage["cost"] is None else float(usage["cost"])
    return usage | {"seconds": round(usage["seconds"], 2), "cost": cost}
