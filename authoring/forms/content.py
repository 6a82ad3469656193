"""The snippet editor and the tag editor."""

from typing import Any

from django import forms
from django.utils.text import slugify

from authoring.forms.editor import Data, Editor, Part
from authoring.forms.fields import (
    CodeField,
    LanguageField,
    LinesField,
    PhrasingsField,
    ProseField,
    TagsField,
)
from trainer.difficulty import HIGHEST_MARK, Marks
from trainer.fields import unused_name
from trainer.ladders import TagSpec
from trainer.modes import HARDCORE_KINDS, DepthKind
from trainer.rubric import BugKind, SnippetSpec

MADE_UP_NAME_WORDS = 5
MADE_UP_NAME_LENGTH = 60


def _name_for(text: str) -> str:
    words = " ".join(text.split()[:MADE_UP_NAME_WORDS])
    return slugify(words, allow_unicode=True)[:MADE_UP_NAME_LENGTH]


class SnippetForm(Part):
    title = forms.CharField()
    slug = forms.CharField(widget=forms.TextInput({"placeholder": "automatic"}))
    language = LanguageField()
    tags = TagsField()
    code = CodeField()
    hint = ProseField(help_text="Say where to look, and give no answer.")

    def content(self) -> Data:
        given = super().content()
        made_up = _name_for(given.get("title", ""))
        return {"slug": made_up} | given if made_up else given


class MarksForm(Part):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        marks = [(mark, str(mark)) for mark in range(HIGHEST_MARK + 1)]
        for name, mark in Marks.model_fields.items():
            one_end_a_line = (mark.description or "").replace(". ", ".\n")
            self.fields[name] = forms.ChoiceField(choices=marks, help_text=one_end_a_line)


class EntryForm(Part):
    id = forms.CharField(widget=forms.TextInput({"placeholder": "automatic"}))
    text = ProseField(label="Claim")


class ItemForm(EntryForm):
    field_order = ["id", "lines", "kind"]
    also = PhrasingsField(label="Other ways to say it")
    opposites = PhrasingsField(label="False versions")
    lines = LinesField()
    tags = TagsField()


class DepthForm(ItemForm):
    presets = {"kind"}
    kind = forms.ChoiceField(
        choices=[
            (kind.value, kind.label + (" (Hardcore)" if kind in HARDCORE_KINDS else ""))
            for kind in DepthKind
        ]
    )


class MisconceptionForm(EntryForm):
    text = ProseField(label="False belief")
    correction = ProseField()


class ReferencesForm(Part):
    normal = ProseField(rows=4, label="Normal reference")
    hardcore = ProseField(rows=4, label="Hardcore reference")


class BugForm(Part):
    kind = forms.ChoiceField(
        label="Kind of bug", choices=[("", "none"), *((k.value, k.value) for k in BugKind)]
    )
    lines = LinesField(label="Bug's lines")
    text = ProseField(label="The bug")
    also = PhrasingsField(label="Other ways to say the bug")


class SnippetEditor(Editor[SnippetSpec]):
    model = SnippetSpec
    head_form = SnippetForm
    part_forms = {"difficulty": MarksForm, "reference": ReferencesForm, "bug": BugForm}
    row_forms = {
        "key_points": ("key point", ItemForm),
        "depth": ("depth item", DepthForm),
        "misconceptions": ("misconception", MisconceptionForm),
    }

    def entries(self) -> dict[str, list[Data]]:
        """An entry whose id was left blank gets one from its first words."""
        lists = super().entries()
        everything = [entry for entries in lists.values() for entry in entries]
        taken = {entry["id"] for entry in everything if "id" in entry}
        for entry in everything:
            if "id" not in entry:
                entry["id"] = unused_name(_name_for(entry.get("text", "")) or "item", taken)
                taken.add(entry["id"])
        return lists


class TagForm(Part):
    name = forms.CharField()
    slug = forms.CharField()
    description = ProseField()


class RungForm(Part):
    name = forms.CharField()
    score = forms.IntegerField()
    description = ProseField(label="What it asks for")
    good = ProseField(label="An answer that reaches it")
    bad = ProseField(label="An answer that falls short")


class TagEditor(Editor[TagSpec]):
    model = TagSpec
    head_form = TagForm
    row_forms = {"normal": ("normal rung", RungForm), "hardcore": ("hardcore rung", RungForm)}
