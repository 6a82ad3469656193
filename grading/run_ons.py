"""Cutting a run-on into the sentences that its author did not mark.

Each gap between two words is scored by the words around it. `fit_judge` learns those scores
from punctuated answers with their punctuation hidden.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources

import regex

Span = tuple[int, int]
Cues = Mapping[str, float]

CUES_FILE = resources.files("grading") / "run_on_cues.json"

MIN_WORDS = 4
MAX_WORDS = 36
RUN_ON_WORDS = 14  # without a closing mark, this many words may be more than one sentence
COMFORTABLE_WORDS = 16
COST_PER_EXTRA_WORD = 0.2
EAGERNESS = 0.6  # a needless cut does less harm than a missed one
CAPITAL_BONUS = 4.0
COMMA_BONUS = 1.5

_WORD = regex.compile(r"\S+")
_CAPITALISED = regex.compile(r"(?!I$)\p{Lu}\p{Ll}*(?:['’]\p{Ll}+)?")


def clause_spans(text: str, span: Span, cues: Cues | None = None) -> list[Span]:
    """The span itself, or its parts if it is a run-on."""
    found = list(_WORD.finditer(text, *span))
    words = [word[0] for word in found]
    closed = words[-1].rstrip("\"'”»)").endswith((*".!?…;", "。"))
    # Typed with no capital and no stop, and followed by a sentence that has both.
    joined = words[0][0].islower() and any(map(_CAPITALISED.fullmatch, words[MIN_WORDS:-1]))
    if len(words) < RUN_ON_WORDS or (closed and not joined and len(words) <= MAX_WORDS):
        return [span]
    capitals_count = closed or words[0][0].isupper()  # else they mark only names
    gains = _gains(words, bundled_cues() if cues is None else cues, capitals_count)
    return [(found[first].start(), found[last - 1].end()) for first, last in _best_parts(gains)]


def gap_cues(words: Sequence[str]) -> list[list[str]]:
    """For each word, what can be seen from the gap before it."""
    plain = ["^", "^", *map(_plain, words), "$", "$"]
    return [
        [
            "always",
            *(f"a {a}", f"b {b}", f"c {c}", f"d {d}", f"e {e}"),
            *(f"ab {a} {b}", f"bc {b} {c}", f"cd {c} {d}", f"ce {c} {e}"),
            *(f"b- {b[-2:]}", f"c- {c[-2:]}", f"d- {d[-2:]}", f"e- {e[-2:]}"),
            *(f"b-c {b[-1:]} {c}", f"cd- {c} {d[-1:]}", f"c-- {c[-3:]}", f"d-- {d[-3:]}"),
        ]
        for a, b, c, d, e in zip(*(plain[shift:] for shift in range(5)), strict=False)
    ]


def _plain(word: str) -> str:
    return regex.sub(r"\d+", "0", regex.sub(r"\W", "", word.casefold()))


@cache
def bundled_cues() -> Cues:
    return dict(json.loads(CUES_FILE.read_text("utf-8")))


def _gains(words: Sequence[str], cues: Cues, capitals_count: bool) -> list[float]:
    return [
        sum(cues.get(cue, 0) for cue in seen)
        + EAGERNESS
        + CAPITAL_BONUS * bool(capitals_count and _CAPITALISED.fullmatch(word))
        + COMMA_BONUS * before.endswith(",")
        for before, word, seen in zip(["", *words], words, gap_cues(words), strict=False)
    ]


def _best_parts(gains: Sequence[float]) -> list[Span]:
    """The ranges of words whose cuts gain the most, less a cost for each long part."""
    best = {0: (0.0, 0)}  # for the first n words: their best total, and where the last part starts
    for end in range(MIN_WORDS, len(gains) + 1):
        best[end] = max(
            (best[start][0] + (gains[start] if start else 0) - _length_cost(end - start), start)
            for start in range(max(0, end - MAX_WORDS), end - MIN_WORDS + 1)
            if start in best
        )
    parts, end = [], len(gains)
    while end:
        parts.append((best[end][1], end))
        end = best[end][1]
    return parts[::-1]


def _length_cost(words: int) -> float:
    return COST_PER_EXTRA_WORD * max(0, words - COMFORTABLE_WORDS)
