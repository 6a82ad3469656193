"""Splitting a cleaned answer into sentences."""

import regex

_BOUNDARY = regex.compile(
    r"\n+|(?<=[。！？])|(?<=[.!?…][\"'”»)]?)(?<!\b(?:e\.g|i\.e|vs|т\.е|т\.к)\.|^\d{1,2}\.) ",
    regex.MULTILINE,
)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, in order."""
    spans, start = [], 0
    for boundary in _BOUNDARY.finditer(text):
        spans.append((start, boundary.start()))
        start = boundary.end()
    spans.append((start, len(text)))
    return [(start, end) for start, end in spans if text[start:end].strip()]
