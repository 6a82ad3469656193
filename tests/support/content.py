"""A small snippet and tag that belong to the tests, so that library edits cannot break them."""

from trainer.ladders import TagSpec
from trainer.models.library import Version
from trainer.publishing import publish_snippet, publish_tag
from trainer.rubric import SnippetSpec

SNIPPET = {
    "slug": "largest",
    "title": "Find the maximum",
    "language": "python",
    "tags": ["loops"],
    "difficulty": {"domain": 0, "ideas": 1, "hidden": 1, "flow": 1, "abstraction": 0},
    "code": (
        "def pick(values):\n"
        "    best = values[0]\n"
        "    for value in values[1:]:\n"
        "        if value > best:\n"
        "            best = value\n"
        "    return best\n"
    ),
    "hint": "Watch when `best` changes.",
    "key_points": [
        {"id": "purpose", "text": "It returns the largest element.", "lines": [1, 6]},
        {"id": "seed", "text": "The first element is the starting candidate.", "lines": [2, 2]},
        {"id": "scan", "text": "It loops over the remaining elements.", "lines": [3, 3]},
        {"id": "replace", "text": "A bigger value replaces the candidate.", "lines": [4, 5]},
    ],
    "depth": [
        {"id": "linear", "kind": "complexity", "text": "It takes O(n) time."},
        {"id": "empty", "kind": "edge_case", "text": "An empty list raises IndexError."},
        {"id": "builtin", "kind": "alternative", "text": "The built-in max would do the same."},
        {"id": "fold", "kind": "pattern", "text": "It is a fold with an accumulator."},
        {"id": "copy", "kind": "memory", "text": "The slice makes a copy of the list."},
    ],
    "misconceptions": [
        {
            "id": "smallest",
            "text": "It returns the smallest element.",
            "correction": "The comparison keeps the greater of the two values.",
        }
    ],
    "reference": {
        "normal": (
            "The function returns the largest element of a list. It starts with the first element "
            "as its candidate, loops over the remaining elements, and lets any bigger value "
            "replace the candidate. It takes O(n) time. An empty list raises IndexError. It is a "
            "fold with an accumulator, and the built-in max would do the same."
        ),
        "hardcore": "A strict maximum by linear scan, O(n) in time; the slice copies the list.",
    },
}
KEY_POINTS = [item["id"] for item in SNIPPET["key_points"]]
EVERYTHING = KEY_POINTS + [item["id"] for item in SNIPPET["depth"]]
MARKS = {"easy": 1, "medium": 2, "hard": 3}


def snippet_spec(level=None, **changes):
    if level:
        changes["difficulty"] = dict.fromkeys(SNIPPET["difficulty"], MARKS[level])
    return SnippetSpec.model_validate(SNIPPET | changes)


def tag_spec(slug="loops", **changes):
    def ladder(mode):
        return [
            {
                "name": f"{mode} {score}",
                "score": score,
                "description": f"What {score} asks for.",
                "good": "A good example.",
                "bad": "A bad example.",
            }
            for score in range(0, 101, 20)
        ]

    ladders = {"normal": ladder("normal"), "hardcore": ladder("hardcore")}
    return TagSpec.model_validate({"slug": slug, "name": slug.capitalize(), **ladders, **changes})


def publish(level=None, **changes):
    """Publish the snippet, with any changes, and its tags."""
    spec = snippet_spec(level, **changes)
    for tag in spec.tags:
        publish_tag(tag_spec(tag), Version.Source.IMPORTED)
    publish_snippet(spec, Version.Source.IMPORTED)
    return spec
