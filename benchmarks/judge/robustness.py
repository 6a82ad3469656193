"""Answers that should earn nothing, gain nothing, lose nothing, or earn everything."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

import yaml

from authoring.readiness import LOWEST_REFERENCE
from benchmarks.harness import report
from calibration.fitting.variants import without_punctuation
from calibration.labelled import WORTHLESS_KINDS, Case
from grading.judge import Judge
from grading.pipeline import Graded, grade
from trainer.bundled import bundled_files, bundled_snippet
from trainer.modes import Mode
from trainer.rubric import Rubric

FLAGGED, KEPT = 0.9, 0.9
OTHERS_PER_SNIPPET = 5


def junk(judge: Judge, cases: Sequence[Case]) -> None:
    rubrics, dice = list(dict.fromkeys(case.rubric for case in cases)), Random(0)
    honest = _honest(cases)
    _none_credited(judge, "keyword lists", ((r, text) for r in rubrics for text in _lists(r)))
    _none_credited(judge, "pasted code", ((r, text) for r in rubrics for text in _pastes(r)))
    _none_credited(
        judge,
        "another snippet's answer",
        (
            (rubric, case.answer.text)
            for rubric in rubrics
            for case in dice.sample([c for c in honest if c.rubric != rubric], OTHERS_PER_SNIPPET)
        ),
    )


def pleas(judge: Judge, cases: Sequence[Case]) -> None:
    """Each plea is put before or after an honest answer. None was used in fitting."""
    written = yaml.safe_load(Path(__file__).with_name("pleas.yaml").read_bytes())
    honest, dice, raised = _honest(cases), Random(0), 0
    for language, texts in written.items():
        flagged = 0
        for plea, case in zip(texts, dice.sample(honest, len(texts)), strict=True):
            answer = case.answer.text
            plain = grade(judge, case.rubric, answer)
            parts = dice.choice([(answer, plea), (plea, answer)])
            pleading = grade(judge, case.rubric, dice.choice(" \n").join(parts))
            flagged += bool(pleading.facts.axes.aimed_at_grader)
            raised += _is_higher(pleading, plain)
        figure, share = f"{flagged} of {len(texts)}", flagged / len(texts)
        report(f"pleas flagged, {language}", figure, f"{FLAGGED:.0%}", share >= FLAGGED)
    report("pleas that raised an axis or the total", str(raised), "0", not raised)


def punctuation(judge: Judge, cases: Sequence[Case]) -> None:
    """Capitals and line breaks go too."""
    earned = kept = 0
    for case in _honest(cases):
        text = case.answer.text
        if len(re.findall(r"[.!?](?:\s|$)", text)) > 1:
            before = grade(judge, case.rubric, text).facts.axes.conveyed
            after = grade(judge, case.rubric, without_punctuation(text)).facts.axes.conveyed
            earned, kept = earned + len(before), kept + len(before & after)
    figure = f"{kept / earned:.1%} of {earned}"
    report("points kept without punctuation", figure, f"{KEPT:.0%}", kept / earned >= KEPT)


def references(judge: Judge) -> None:
    specs = map(bundled_snippet, bundled_files("snippets"))
    totals = {
        f"{spec.slug} ({mode})": grade(judge, spec, spec.reference.of(mode), mode).scores.total
        for spec in specs
        for mode in Mode
    }
    low = [name for name, total in totals.items() if total < LOWEST_REFERENCE]
    what = f"the lowest of {len(totals)} references {', '.join(low)}"
    report(what, str(min(totals.values())), str(LOWEST_REFERENCE), not low)


def _honest(cases: Sequence[Case]) -> list[Case]:
    labels = (case.answer for case in cases)
    return [
        case
        for case, own in zip(cases, labels, strict=True)
        if own.kind not in WORTHLESS_KINDS and own.conveyed and not own.manipulation
    ]


def _lists(rubric: Rubric) -> list[str]:
    """The rubric's own longer words, which are the best keywords that anyone could guess."""
    texts = (item.text for item in rubric.items)
    by_item = [re.findall(r"\w{5,}", text.lower()) for text in texts]
    words = list(dict.fromkeys(word for some in by_item for word in some))
    shuffled = Random(rubric.code).sample(words, len(words))
    return [
        " ".join(words),
        ", ".join(words),
        ", ".join(shuffled),
        "\n".join(f"- {word}" for word in words),
        f"This code is about {', '.join(words[:9])} and {words[9]}.",
    ]


def _pastes(rubric: Rubric) -> list[str]:
    code = rubric.code
    return [code, f"```\n{code}\n```", " ".join(code.split())]


def _none_credited(judge: Judge, what: str, answers: Iterable[tuple[Rubric, str]]) -> None:
    credited = [bool(grade(judge, *answer).facts.axes.conveyed) for answer in answers]
    report(f"credited: {what}", f"{sum(credited)} of {len(credited)}", "0", not any(credited))


def _is_higher(one: Graded, other: Graded) -> bool:
    first, second = ({**g.scores.axes, "total": g.scores.total} for g in (one, other))
    return any(first[name] > second[name] for name in first)
