"""The review sheet: each verdict beside the second opinion on it and the field that changes it."""

from dataclasses import dataclass
from typing import Any

from django.forms import BoundField

from appeals.admin.form import RulingForm
from appeals.opinion import Finding, SecondOpinion
from appeals.verdicts import Subject, verdicts
from grading import markup
from grading.stored import facts_of, scores_of
from trainer.models import Attempt, Grade
from trainer.modes import Mode


@dataclass(frozen=True)
class Row:
    label: str
    text: str
    verdict: str
    detail: str
    finding: Finding | None
    disputed: bool
    fields: list[BoundField]
    contested: bool = False


def snippet_context(attempt: Attempt) -> dict[str, Any]:
    return {"attempt": attempt, "rubric": attempt.exercise.version.spec}


def sheet_context(
    grade: Grade,
    form: RulingForm | None = None,
    opinion: SecondOpinion | None = None,
    contested: int | None = None,
) -> dict[str, Any]:
    rubric, facts = grade.attempt.exercise.version.spec, facts_of(grade)
    first = verdicts(facts)
    second = {
        (c, f.subject): f for c, own in (opinion.findings if opinion else {}).items() for f in own
    }

    def row(subject: Subject, label: str, text: str, *names: str, **shown: Any) -> Row:
        finding = second.get(subject)
        return Row(
            **{"verdict": first.get(subject, "not graded"), "detail": "", **shown},
            label=label,
            text=text,
            finding=finding,
            disputed=finding is not None and finding.verdict != first.get(subject),
            fields=[form[name] for name in names if form and name in form.fields],
        )

    sentences = [
        row(
            ("accuracy", f"sentence {sentence.number}"),
            f"Sentence {sentence.number}",
            sentence.text,
            f"role{index}",
            f"correction{index}",
            verdict=sentence.verdict.label,
            detail=" ".join(error.correction for error in sentence.errors),
        )
        for index, sentence in enumerate(markup.marked_sentences(rubric, facts, grade.judge))
    ]
    items = [
        row(
            ("completeness" if index < len(rubric.key_points) else "depth", item.id),
            ", ".join(filter(None, [point.kind, point.where])).capitalize(),
            point.text,
            f"item{index}",
            detail=f"sentence {point.sentence}" if point.conveyed else "",
            contested=point.position == contested,
        )
        for index, (item, point) in enumerate(
            zip(rubric.items, markup.points(rubric, facts), strict=True)
        )
    ]
    if rubric.bug and facts.axes.bug:
        spotted = "spotted" if facts.axes.bug.conveyed else "not spotted"
        items.append(row(("bug", "bug"), "Planted bug", rubric.bug.text, "bug", verdict=spotted))
    levels = [row(("clarity", "clarity"), "Clarity", "", "clarity")] + [
        row((f"tag {tag.slug}", tag.slug), tag.name, "", f"tag-{tag.slug}")
        for tag in grade.attempt.exercise.tags
    ]
    reasons = markup.reasons(rubric, facts, Mode(grade.attempt.mode))
    return {
        "grade": grade,
        "axes": [(axis, points, reasons[axis]) for axis, points in scores_of(grade).axes.items()],
        "sections": {"The answer": sentences, "The rubric": items, "Levels": levels},
        "form": form,
        "opinion": opinion,
    }
