"""What code alone can say about a well-formed rubric. No model's opinion overrides any of it.

Structure, duplicate ids and line ranges are checked earlier, when the rubric is parsed.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from authoring.statements import Statement, statements
from grading import scoring
from trainer.modes import NORMAL_KINDS, DepthKind, Mode
from trainer.rubric import Rubric

FULL_MARKS = 100
MIN_KEY_POINTS = 4
MAX_KEY_POINTS = 7
MIN_PHRASINGS = 2
DEPTH_ITEMS_NEEDED = FULL_MARKS // scoring.POINTS_PER_DEPTH_ITEM

# These kinds are about other code, so they may name what this code does not.
_OUTWARD_KINDS = {DepthKind.ALTERNATIVE, DepthKind.PATTERN}
_QUOTED = re.compile(r"`([^`\n]+)`")
_NAME = re.compile(r"(?<!\w)[^\W\d]\w*")
_COMPOUND_NAME = re.compile(r"\b[a-z]+(?:_[a-z]|[A-Z][a-z])\w*")  # snake_case or camelCase
_STRING = re.compile(r"""(["']).*?\1""")
_VALUES = {"true", "false", "null", "none", "nil", "nullptr", "undefined", "nan", "infinity"}
_FAILURES = ("error", "exception")


@dataclass(frozen=True)
class Finding:
    field: str
    message: str
    blocks: bool = True  # whether it stops publishing from the editor

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


def check_rubric(rubric: Rubric, tags: Collection[str]) -> list[Finding]:
    """Blocking findings first. `tags` are the tags that have a ladder."""
    return [
        *missing_ladders(rubric, tags),
        *_unreachable(rubric),
        *_duplicates(rubric),
        *_unknown_names(rubric),
        *(Finding(field, message, blocks=False) for field, message in _thin(rubric)),
    ]


def missing_ladders(rubric: Rubric, tags: Collection[str]) -> Iterator[Finding]:
    for tag in rubric.tags:
        if tag not in tags:
            yield Finding("tags", f"{tag!r} has no ladder; the tags are {', '.join(sorted(tags))}")


def _unreachable(rubric: Rubric) -> Iterator[Finding]:
    everything = frozenset(item.id for item in rubric.items)
    if len(rubric.depth) < DEPTH_ITEMS_NEEDED:
        best = scoring.depth(rubric, everything, Mode.NORMAL)
        needs = f"100 needs {DEPTH_ITEMS_NEEDED} items and there are {len(rubric.depth)}"
        yield Finding("depth", f"the best answer would score {best}: {needs}")
    if (cap := scoring.depth_cap(rubric, everything, Mode.HARDCORE)) < FULL_MARKS:
        needs = "an item on memory, an invariant, a precondition or thread safety"
        yield Finding("depth", f"Hardcore is held at {cap} without {needs}")
    for mode in Mode:
        if not rubric.reference.of(mode):
            yield Finding(f"reference.{mode}", "there is no reference to show at the reveal")
        for tag in rubric.tags:
            if not rubric.items_of(tag, mode):
                yield Finding("tags", f"no item that {mode.label} expects is tagged {tag!r}")


def _duplicates(rubric: Rubric) -> Iterator[Finding]:
    """Two items must not make one claim, and nothing can be both true and false."""
    claims: dict[str, Statement] = {}
    for statement in statements(rubric):
        first = claims.setdefault(
            " ".join(statement.text.casefold().rstrip(".").split()), statement
        )
        if first.true != statement.true:
            yield Finding(statement.field, f"is the same as {first.field}, which is its opposite")
        elif first is not statement and first.earns and statement.earns:
            yield Finding(statement.field, f"repeats {first.field}")


def _unknown_names(rubric: Rubric) -> Iterator[Finding]:
    """A name that is presented as the code's, and that it lacks, is a slip or an invention."""
    known = {name.casefold() for name in _NAME.findall(rubric.code)} | _VALUES
    outward = {item.id for item in rubric.depth if item.kind in _OUTWARD_KINDS}
    for statement in statements(rubric):
        if not statement.earns or statement.entry in outward:
            continue
        for name, fix in _names(statement).items():
            plain = name.casefold()
            if len(name) > 1 and plain not in known and not plain.endswith(_FAILURES):
                yield Finding(statement.field, f"the code has no {name!r}; correct it, or {fix}")


def _names(statement: Statement) -> dict[str, str]:
    """What it presents as names from the code, each with what to do if that was not meant."""
    quoted = " ".join(_STRING.sub("", span) for span in _QUOTED.findall(statement.text))
    names = dict.fromkeys(_NAME.findall(quoted), "drop the backticks")
    if (statement.group, statement.part) == ("key_points", "text"):
        prose = _STRING.sub("", _QUOTED.sub("", statement.text))
        names |= dict.fromkeys(_COMPOUND_NAME.findall(prose), "say it in plain words")
    return names


def _thin(rubric: Rubric) -> Iterator[tuple[str, str]]:
    if not MIN_KEY_POINTS <= len(rubric.key_points) <= MAX_KEY_POINTS:
        usual = f"{MIN_KEY_POINTS} to {MAX_KEY_POINTS} grade best"
        yield "key_points", f"there are {len(rubric.key_points)}; {usual}"
    normal = sum(item.kind in NORMAL_KINDS for item in rubric.depth)
    if normal < DEPTH_ITEMS_NEEDED <= len(rubric.depth):
        yield "depth", f"only {normal} items are of the kinds that Normal expects"
    lacking = {
        "no lines, so a learner who misses it gets no clue": [
            item.id for item in rubric.key_points if not item.lines
        ],
        f"fewer than {MIN_PHRASINGS} paraphrases or opposites, which the embedded judge uses": [
            item.id
            for item in rubric.items
            if min(len(item.also), len(item.opposites)) < MIN_PHRASINGS
        ],
    }
    for problem, ids in lacking.items():
        if ids:
            yield f"items {', '.join(ids)}", problem
    for field in ("tags", "hint", "misconceptions"):
        if not getattr(rubric, field):
            yield field, "left empty"
