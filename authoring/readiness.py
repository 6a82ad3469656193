"""Whether a snippet may be published from the editor."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from authoring.checks import Finding, check_rubric
from authoring.disputes import undecided
from authoring.trying import Trial, try_answer
from grading.judge import JudgeError
from trainer.library import tag_slugs
from trainer.modes import Mode
from trainer.rubric import SnippetSpec

LOWEST_REFERENCE = 90


@dataclass(frozen=True)
class Readiness:
    findings: list[Finding]  # from code, and disputes: nobody can overrule one that blocks
    doubts: list[Finding] = field(default_factory=list)  # from the judge: a person can
    references: list[Trial] = field(default_factory=list)

    @property
    def blocked(self) -> bool:
        return any(finding.blocks for finding in self.findings)

    @property
    def ready(self) -> bool:
        return not self.blocked and not self.doubts


def assess(spec: SnippetSpec, ask_judge: bool = True) -> Readiness:
    """The judge is asked only once nothing else stands in the way."""
    disputed = [
        Finding(path, "the blind checks dispute this; reword it, or keep it under Checks")
        for path in undecided(spec)
    ]
    found = Readiness([*disputed, *mechanical_findings(spec)])
    if found.blocked or not ask_judge:
        return found
    try:
        references = [
            try_answer(spec, spec.reference.of(mode), mode, f"snippet:{spec.slug}") for mode in Mode
        ]
    except JudgeError as error:
        return Readiness(found.findings, [Finding("", f"The references were not scored. {error}")])
    return Readiness(found.findings, list(_low_scores(references)), references)


def mechanical_findings(spec: SnippetSpec) -> list[Finding]:
    return check_rubric(spec, tag_slugs())


def _low_scores(references: list[Trial]) -> Iterator[Finding]:
    for trial in references:
        if (total := trial.scores.total) < LOWEST_REFERENCE:
            short = "; ".join(f"{axis} {n} ({why})" for axis, n, why in trial.axes if n < 100)
            yield Finding(
                f"reference.{trial.mode}", f"scores {total} and needs {LOWEST_REFERENCE}: {short}"
            )
