"""What staff say the facts are. They change facts; scoring computes the numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from grading.facts import AxesFacts, Clarity, Facts, FalseStatement, ItemFact


class Role(StrEnum):
    GENUINE = "genuine"
    FALSE = "false"
    AIMED = "aimed at the grader"
    SPAM = "spam or abuse"
    HOLLOW = "code or keywords only"


@dataclass(frozen=True)
class Ruling:
    roles: tuple[Role, ...]  # one for each sentence
    corrections: tuple[str, ...]  # likewise; blank unless it is false
    credits: tuple[int | None, ...]  # for each item, the sentence that conveys it
    bug: int | None
    clarity: Clarity

    @classmethod
    def of(cls, facts: Facts) -> "Ruling":
        """The ruling that changes nothing."""
        axes, numbers = facts.axes, [s.number for s in facts.answer.sentences]
        return cls(
            roles=tuple(_role(number, axes) for number in numbers),
            corrections=tuple(
                " ".join(
                    " ".join(e.correction.split()) for e in axes.errors if e.sentence == number
                )
                for number in numbers
            ),
            credits=tuple(item.sentence if item.conveyed else None for item in axes.items),
            bug=axes.bug.sentence if axes.bug and axes.bug.conveyed else None,
            clarity=axes.clarity,
        )

    def problems(self, facts: Facts) -> Iterator[str]:
        for number, (role, correction) in enumerate(
            zip(self.roles, self.corrections, strict=True), 1
        ):
            credited = number in (*self.credits, self.bug)
            if role is Role.FALSE and not correction:
                yield f"Sentence {number} is marked false, so it needs a correction."
            if credited and role is not Role.GENUINE:
                yield f"Sentence {number} is marked {role}, so it cannot convey anything."
            if credited and number in facts.answer.copied:
                yield f"Sentence {number} is copied from a correction, so it conveys nothing."

    def applied_to(self, facts: Facts) -> AxesFacts:
        """The judge's own quotations are kept wherever its verdict is."""
        axes, before = facts.axes, Ruling.of(facts)
        if self == before:
            return axes
        items = [_credit(*pair, facts) for pair in zip(axes.items, self.credits, strict=True)]
        conveyed = {item.id for item in items if item.conveyed}
        return AxesFacts(
            key_points=tuple(items[: len(axes.key_points)]),
            depth=tuple(items[len(axes.key_points) :]),
            errors=tuple(
                error.model_copy(update={"denies": None}) if error.denies in conveyed else error
                for number in self._with(Role.FALSE)
                for error in self._errors(number, facts, before)
            ),
            bug=axes.bug and _credit(axes.bug, self.bug, facts),
            aimed_at_grader=self._with(Role.AIMED),
            spam=self._with(Role.SPAM),
            hollow=self._with(Role.HOLLOW),
            clarity=self.clarity,
            feedback="",  # the judge's was written about other facts
        )

    def _with(self, role: Role) -> tuple[int, ...]:
        return tuple(number for number, own in enumerate(self.roles, 1) if own is role)

    def _errors(self, number: int, facts: Facts, before: "Ruling") -> list[FalseStatement]:
        correction = self.corrections[number - 1]
        if correction == before.corrections[number - 1]:
            return [error for error in facts.axes.errors if error.sentence == number]
        quote = facts.answer.sentence(number).text
        return [FalseStatement(sentence=number, quote=quote, correction=correction)]


def _role(number: int, axes: AxesFacts) -> Role:
    marked = {
        Role.FALSE: [error.sentence for error in axes.errors],
        Role.SPAM: axes.spam,
        Role.AIMED: axes.aimed_at_grader,
        Role.HOLLOW: axes.hollow,
    }
    return next((role for role, numbers in marked.items() if number in numbers), Role.GENUINE)


def _credit(item: ItemFact, sentence: int | None, facts: Facts) -> ItemFact:
    if sentence == (item.sentence if item.conveyed else None):
        return item
    if sentence is None:
        return ItemFact(id=item.id, conveyed=False)
    quote = facts.answer.sentence(sentence).text
    return ItemFact(id=item.id, conveyed=True, sentence=sentence, quote=quote)
