"""Inputs for the values that rubrics are made of."""

import re
from typing import Any

from django import forms

from trainer.languages import canonical_language


class ProseField(forms.CharField):
    def __init__(self, rows: int = 1, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": rows}), **options)


class CodeField(ProseField):
    def __init__(self, **options: Any) -> None:
        super().__init__(rows=12, strip=False, **options)
        self.widget.attrs |= {"class": "source", "spellcheck": "false", "wrap": "off"}


class PhrasingsField(ProseField):
    """A list of sentences, one on each line."""

    def __init__(self, **options: Any) -> None:
        super().__init__(rows=2, **options)
        self.widget.attrs["placeholder"] = "One on each line"

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return [line for line in super().clean(value).split("\n") if line.strip()]


class LinesField(forms.CharField):
    """`7` or `7-9`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.TextInput({"placeholder": "from-to"}), **options)

    def prepare_value(self, value: Any) -> Any:
        return "-".join(map(str, dict.fromkeys(value))) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        if not (text := super().clean(value)):
            return []
        if not (found := re.fullmatch(r"(\d{1,6})(?:\s*[-–,]\s*(\d{1,6}))?", text)):
            raise forms.ValidationError("give a line, such as 7, or a range, such as 7-9")
        return [int(found[1]), int(found[2] or found[1])]


class TagsField(forms.Field):
    """Ticked boxes, which the template draws from the tags that exist."""

    widget = forms.MultipleHiddenInput


class LanguageField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        attributes = {"list": "languages", "autocomplete": "off"}
        super().__init__(widget=forms.TextInput(attributes), **options)

    def clean(self, value: Any) -> str:
        name = super().clean(value)
        try:
            return canonical_language(name) if name else ""
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None
