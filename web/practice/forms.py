"""The practice menu's filter, and the key that makes a form sent twice one attempt."""

import hashlib
import uuid
from typing import Any

from django import forms

from practice.choosing import Wanted
from trainer.difficulty import Difficulty
from trainer.languages import language_label
from trainer.library import published
from trainer.models import Tag
from trainer.modes import Mode


class FilterForm(forms.Form):
    mode = forms.ChoiceField(choices=[(mode.value, mode.label) for mode in Mode])
    language = forms.ChoiceField(required=False)
    difficulty = forms.ChoiceField(
        required=False, choices=[("", "Any"), *((d.value, d.title()) for d in Difficulty)]
    )
    tags = forms.MultipleChoiceField(required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        languages = published().values_list("current__language", flat=True).distinct()
        labelled = sorted(((name, language_label(name)) for name in languages), key=lambda c: c[1])
        self.fields["language"].choices = [("", "Any"), *labelled]  # type: ignore[attr-defined]
        self.fields["tags"].choices = list(Tag.objects.values_list("slug", "name"))  # type: ignore[attr-defined]

    def wanted(self) -> Wanted:
        chosen = self.cleaned_data
        return Wanted(chosen["tags"], chosen["language"], chosen["difficulty"])


def form_nonce() -> str:
    return uuid.uuid4().hex


def submission_key(nonce: str, answer: str) -> str:
    """One form sent twice is one attempt. The same form with new text is another."""
    return hashlib.sha256(f"{nonce}\0{answer}".encode()).hexdigest()
