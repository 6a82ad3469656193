"""The form on which staff correct a grade's facts. It has no field for a number."""

from typing import Any

from django import forms

from appeals.models import MAX_REASON
from appeals.ruling import Role, Ruling
from grading.facts import Clarity
from grading.judge import EMBEDDED
from grading.stored import facts_of
from trainer.models import Grade
from trainer.modes import Mode


class RulingForm(forms.Form):
    seen = forms.IntegerField(widget=forms.HiddenInput)
    clarity = forms.ChoiceField(choices=[(level.value, level.value) for level in Clarity])
    note = forms.CharField(
        required=False, max_length=MAX_REASON, widget=forms.Textarea({"rows": 3, "cols": 30})
    )

    def __init__(self, grade: Grade, data: Any = None) -> None:
        self.facts = facts_of(grade)
        start = Ruling.of(self.facts)
        super().__init__(data, initial={"seen": grade.pk, "clarity": start.clarity.value})
        roles = [(role.value, role.value) for role in Role]
        for index, role in enumerate(start.roles):
            self.fields[f"role{index}"] = forms.ChoiceField(choices=roles, initial=role.value)
            self.fields[f"correction{index}"] = forms.CharField(
                required=False,
                initial=start.corrections[index],
                widget=forms.TextInput({"placeholder": "Correction"}),
            )
        for index, sentence in enumerate(start.credits):
            self.fields[f"item{index}"] = self._sentence_field(sentence)
        if self.facts.axes.bug:
            self.fields["bug"] = self._sentence_field(start.bug)
        self.tags = [] if grade.judge == EMBEDDED else grade.attempt.exercise.tags
        placed = {fact.tag: fact.rung for fact in self.facts.tags or ()}
        for tag in self.tags:
            rungs = [(rung.name, rung.name) for rung in tag.ladder(Mode(grade.attempt.mode))]
            self.fields[f"tag-{tag.slug}"] = forms.ChoiceField(
                choices=[("", "Choose a rung"), *rungs], initial=placed.get(tag.slug)
            )

    def clean(self) -> None:
        if not self.errors:
            for problem in self.ruling().problems(self.facts):
                self.add_error(None, problem)

    def ruling(self) -> Ruling:
        chosen = self.cleaned_data
        roles = [Role(chosen[f"role{n}"]) for n in range(len(self.facts.answer.sentences))]
        return Ruling(
            roles=tuple(roles),
            corrections=tuple(
                chosen[f"correction{n}"] if role is Role.FALSE else ""
                for n, role in enumerate(roles)
            ),
            credits=tuple(chosen[f"item{n}"] for n in range(len(self.facts.axes.items))),
            bug=chosen.get("bug"),
            clarity=Clarity(chosen["clarity"]),
        )

    def rungs(self) -> dict[str, str]:
        return {tag.slug: self.cleaned_data[f"tag-{tag.slug}"] for tag in self.tags}

    def _sentence_field(self, initial: int | None) -> forms.Field:
        numbers = [(s.number, f"sentence {s.number}") for s in self.facts.answer.sentences]
        return forms.TypedChoiceField(
            choices=[("", "not conveyed"), *numbers],
            coerce=int,
            empty_value=None,
            required=False,
            initial=initial,
        )
