"""Observing with a language model: one call per batch of attempts, checked by code."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from grading.llm_judge.checks import find_quote
from ledger.figures import has_figure, without_figures
from ledger.identity import canonical_id
from ledger.patterns import Citation, Observation, PatternType
from ledger.readings import Point, Reading, attempts_by_area
from llm.callers import Caller
from llm.client import ask
from llm.profiles import Profile
from llm.waiting import in_parallel
from prompts import Prompt, block, load

ATTEMPTS_PER_CALL = 25


class Evidence(BaseModel):
    attempt: int
    quote: str


class SeenPattern(BaseModel):
    reasoning: str
    type: PatternType
    area: str
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
    advice: str = Field(max_length=600)
    evidence: list[Evidence]


class ObserveReply(BaseModel):
    patterns: list[SeenPattern] = Field(max_length=20)


def observe_answers(
    window: Sequence[Reading], caller: Caller, on_read: Callable[[int], None]
) -> list[Observation]:
    """Merged observations, the most often seen first. `on_read` hears of each finished batch."""

    def observe(batch: Sequence[Reading]) -> list[Observation]:
        reply = ask(
            Profile.DEEP,
            "observe",
            _prompt(batch),
            ObserveReply,
            caller,
            check=lambda reply: _problems(reply, batch),
            reuse=True,
        )
        on_read(len(batch))
        return _verified(reply, batch)

    starts = range(0, len(window), ATTEMPTS_PER_CALL)
    batches = in_parallel(observe, [window[at : at + ATTEMPTS_PER_CALL] for at in starts])
    return _merged([seen for batch in batches for seen in batch])


def _prompt(batch: Sequence[Reading]) -> Prompt:
    attempts = (
        f"{block('attempt', _facts(reading))}\n{block('answer', ' '.join(reading.sentences))}"
        for reading in batch
    )
    return Prompt(load("analysis/observe", "analysis/wording"), "\n\n".join(attempts))


def _facts(reading: Reading) -> str:
    """The snippet's code, title and rubric stay out, so that no reply can give them away."""
    scores = {**reading.axes, **reading.tag_scores}
    return "\n".join(
        [
            f"id: {reading.id}",
            f"snippet: {reading.difficulty} {reading.language}",
            f"revision: {'yes' if reading.revision else 'no'}",
            f"areas: {', '.join(map(str, reading.areas))}",
            f"scores: {', '.join(f'{name} {score}' for name, score in sorted(scores.items()))}",
            *(_point(point, is_purpose=at == 0) for at, point in enumerate(reading.points)),
            *(f"false: {error.quote} (correction: {error.correction})" for error in reading.errors),
        ]
    )


def _point(point: Point, is_purpose: bool) -> str:
    what = "purpose" if is_purpose else point.kind.label if point.kind else "key point"
    return f"{'conveyed' if point.conveyed else 'missed'}: {what}{point.place}"


def _problems(reply: ObserveReply, batch: Sequence[Reading]) -> Iterator[str]:
    """A stray citation is merely dropped. A reply is refused only if nothing in it holds."""
    for pattern in reply.patterns:
        if has_figure(pattern.title):
            yield f"The title {pattern.title!r} states a number. Say it without one."
    if reply.patterns and not _verified(reply, batch):
        yield (
            "No evidence holds. Each piece needs the id of an attempt that lists the pattern's "
            "area, and a quote copied exactly from that attempt's answer."
        )


def _verified(reply: ObserveReply, batch: Sequence[Reading]) -> list[Observation]:
    areas = {str(area): (area, ids) for area, ids in attempts_by_area(batch).items()}
    found = []
    for pattern in reply.patterns:
        if pattern.area not in areas:
            continue
        area, ids = areas[pattern.area]
        answers = {r.id: " ".join(r.sentences) for r in batch if r.id in ids}
        if cited := tuple(_citations(pattern, answers)):
            title, advice = pattern.title, without_figures(pattern.advice)
            found.append(Observation(title, pattern.type, area, title, cited, advice))
    return found


def _citations(pattern: SeenPattern, answers: Mapping[int, str]) -> Iterator[Citation]:
    for evidence in pattern.evidence:
        if quote := find_quote(evidence.quote, answers.get(evidence.attempt, "")):
            yield Citation(evidence.attempt, quote)


def _merged(observations: Sequence[Observation]) -> list[Observation]:
    merged: dict[tuple[PatternType, str], Observation] = {}
    for seen in observations:
        key = (seen.type, canonical_id(seen.title))
        first = merged.get(key)
        merged[key] = replace(first, citations=first.citations + seen.citations) if first else seen
    return sorted(merged.values(), key=lambda seen: -len(seen.citations))
