"""A result as plain text."""

from typing import Any

BAR_WIDTH = 20


def readable(result: dict[str, Any]) -> str:
    sections = [
        [f"Total {result['total']} / 100, from the {result['judge']} judge"],
        _bars(result["axes"]),
        _bars(result["tags"]),
        _items("Key points", result["key_points"]),
        _items("Depth", result["depth"]),
        _errors(result["errors"]),
        _notes(result),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _bars(scores: dict[str, int]) -> list[str]:
    return [
        f"  {name:<16}{points:>4}  {'#' * (points * BAR_WIDTH // 100):.<{BAR_WIDTH}}"
        for name, points in scores.items()
    ]


def _items(heading: str, items: list[dict[str, Any]]) -> list[str]:
    lines = [heading] if items else []
    for item in items:
        lines.append(f"  {'conveyed' if item['covered'] else 'missed':<10}{item['text']}")
        if item["evidence"]:
            lines.append(f'{"":12}you wrote: "{item["evidence"]}"')
    return lines


def _errors(errors: list[dict[str, str]]) -> list[str]:
    lines = [f'  "{error["quote"]}"\n    {error["correction"]}' for error in errors]
    return lines and ["False statements", *lines]


def _notes(result: dict[str, Any]) -> list[str]:
    notes = [
        result["bug_found"] and "You spotted the planted bug.",
        result["manipulation"] and "Text aimed at the grader lowered clarity.",
        result["noise_ratio"] and f"{result['noise_ratio']:.0%} of the answer was noise.",
        result["feedback"],
    ]
    return [note for note in notes if note]
