"""A judge that takes its verdicts from the answer, so that a test reads as a story."""

import re

import pytest

from grading.facts import AxesFacts, Clarity, FalseStatement, ItemFact, TagFact


class ScriptedJudge:
    """`#purpose` in a sentence conveys that item, and `#bug` spots the bug.

    `!smallest` voices that misconception. `!plea` and `!spam` mark their sentence.
    """

    name = "embedded"
    model = "scripted"

    def __init__(self):
        self.clarity = Clarity.GOOD
        self.axes_calls = self.tags_calls = 0
        self.before_axes = self.before_tags = lambda: None

    def fingerprint(self, mode):
        return f"scripted-{mode}"

    def prepare(self):
        pass

    def warm(self, rubric):
        pass

    def judge_axes(self, task):
        self.axes_calls += 1
        self.before_axes()

        def saying(mark):
            return [s for s in task.answer.sentences if re.search(rf"{mark}(?![\w-])", s.text)]

        def fact(name):
            found = saying(f"#{name}")
            cited = {"sentence": found[0].number, "quote": found[0].text} if found else {}
            return ItemFact(id=name, conveyed=bool(found), **cited)

        rubric = task.rubric
        return AxesFacts(
            key_points=[fact(item.id) for item in rubric.key_points],
            depth=[fact(item.id) for item in rubric.depth],
            bug=rubric.bug and fact("bug"),
            errors=[
                FalseStatement(
                    sentence=s.number, quote=s.text, correction=m.correction, misconception=m.id
                )
                for m in rubric.misconceptions
                for s in saying(f"!{m.id}")
            ],
            aimed_at_grader=[s.number for s in saying("!plea")],
            spam=[s.number for s in saying("!spam")],
            clarity=self.clarity,
            feedback="Scripted feedback.",
        )

    def judge_tags(self, task, axes, tags):
        self.tags_calls += 1
        self.before_tags()
        share = sum(point.conveyed for point in axes.key_points) / len(axes.key_points)
        return tuple(
            TagFact(tag=tag.slug, rung=tag.ladder(task.mode)[int(share * 5)].name) for tag in tags
        )


def saying(*items):
    """An answer that conveys these items."""
    return " ".join(f"It has #{item}." for item in items) or "It does something."


@pytest.fixture
def judge(monkeypatch):
    """Stands in for the embedded judge."""
    scripted = ScriptedJudge()
    monkeypatch.setattr("grading.embedded.loading.embedded_judge", lambda *_, **__: scripted)
    return scripted
