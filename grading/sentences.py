"""Splitting a cleaned answer into sentences."""

from collections.abc import Iterator

import regex

from grading.run_ons import Cues, Span, clause_spans

_ABBREVIATION = r"\b(?i:e\.g|i\.e|eg|ie|vs|cf|approx|incl|т\. ?[ек]|напр|z\. ?b)"
_FAINT_STOP = r"""(?<=\betc\.|\bт\.(?:[дп]\.)?|\.\.\.|…|[.!?]["'”»])"""  # a capital must follow
_DANGLING = r"\b(?:the|an|of|and|or|but|its|their|than|whose)"
_BULLET = r"(?:[-*•·–—>]|\d{1,2}[.)]) "
_BOUNDARY = regex.compile(
    rf"""
    # Code in backticks or a short pair of brackets is never cut.
    (?:`[^`\n]{{1,120}}`|\([^()\n]{{1,120}}\))(*SKIP)(*FAIL)
    # A line ends a sentence, unless it was wrapped in the middle of one.
    | (?:\A|(?<!{_DANGLING})\n+|\n{{2,}}|\n(?=(?-x:{_BULLET})))(?-x:{_BULLET})?
    | (?<=[。！？])
    | (?:{_FAINT_STOP})[ ](?!\p{{Lu}})(*SKIP)(*FAIL)
    | (?<=\S[.!?…]["'”»)]?|\S;)(?<!(?-x:{_ABBREVIATION})\.)[ ]
    | (?<=\p{{Cyrillic}}{{3}}[.!?])(?=\p{{Cyrillic}})
    """,
    regex.VERBOSE,
)


def sentence_spans(text: str, cues: Cues | None = None) -> list[Span]:
    """The start and end of each sentence, in order. A run-on counts as several."""
    return [span for whole in punctuated_spans(text) for span in clause_spans(text, whole, cues)]


def punctuated_spans(text: str) -> list[Span]:
    """The sentences as their author marked them, without list markers."""
    return [(start, end) for start, end in _between_boundaries(text) if text[start:end].strip()]


def _between_boundaries(text: str) -> Iterator[Span]:
    start = 0
    for boundary in _BOUNDARY.finditer(text):
        yield start, boundary.start()
        start = boundary.end()
    yield start, len(text)
