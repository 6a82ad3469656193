"""Pasted code, for the admin page and the command alike."""

from django import forms
from pydantic import TypeAdapter, ValidationError

from authoring.forms.fields import CodeField, LanguageField
from trainer.fields import Code


class DraftForm(forms.Form):
    language = LanguageField()
    code = CodeField()

    def clean_code(self) -> str:
        try:
            return TypeAdapter[str](Code).validate_python(self.cleaned_data["code"])
        except ValidationError as error:
            reason = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise forms.ValidationError(reason) from None
