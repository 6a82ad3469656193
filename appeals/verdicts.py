"""A grade's facts as a flat list of verdicts, for comparing two readings of one answer."""

from appeals.opinion import CONVEYED, FALSE, NOT_CONVEYED, NOT_FALSE
from grading.facts import Facts

Subject = tuple[str, str]  # a criterion, and what in it is judged


def verdicts(facts: Facts) -> dict[Subject, str]:
    """Under the same names as the second opinion's findings."""
    axes = facts.axes
    false = {error.sentence for error in axes.errors}
    return {
        **{
            ("accuracy", f"sentence {s.number}"): FALSE if s.number in false else NOT_FALSE
            for s in facts.answer.sentences
        },
        **{
            (criterion, item.id): CONVEYED if item.conveyed else NOT_CONVEYED
            for criterion, items in (("completeness", axes.key_points), ("depth", axes.depth))
            for item in items
        },
        ("clarity", "clarity"): axes.clarity.value,
        **{(f"tag {tag.tag}", tag.tag): tag.rung for tag in facts.tags or ()},
    }


def agreement(judged: Facts, ruled: Facts) -> tuple[int, int]:
    """How many of the judge's verdicts staff kept, and how many there were."""
    first, final = verdicts(judged), verdicts(ruled)
    return sum(final.get(subject) == verdict for subject, verdict in first.items()), len(first)
