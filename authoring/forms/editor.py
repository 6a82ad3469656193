"""A snippet or tag as many small forms, and back again. The content's own model validates it."""

import re
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.http import QueryDict
from pydantic import ValidationError

from authoring.checks import Finding
from trainer.fields import Content
from trainer.files import field_problems

SpecT = TypeVar("SpecT", bound=Content)
Data = dict[str, Any]

NEW_ROW = "NEWROW"  # the page's script puts a fresh key in its place

_PATH = re.compile(r"(?P<name>\w+)(?:\[(?P<row>[^]]+)\])?(?:\.(?P<field>\w+))?")


class Part(forms.Form):
    """Some of the fields. None is required here, so that the model can name all that is wrong."""

    use_required_attribute = False
    presets: ClassVar[set[str]] = set()  # fields that have a value even in an untouched form

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        for field in self.fields.values():
            field.required = False

    def content(self) -> Data:
        given = {k: v for k, v in self.cleaned_data.items() if v not in (None, "", [])}
        return given if given.keys() - self.presets else {}


@dataclass(frozen=True)
class Rows:
    """A list that can be added to, shortened and reordered. Rows are posted in page order."""

    name: str
    noun: str
    forms: list[Part]
    blank: Part


@dataclass(frozen=True)
class Located:
    """A finding, with the input that it is about."""

    label: str
    input_id: str
    message: str
    blocks: bool


class Editor(Generic[SpecT]):
    model: type[SpecT]
    head_form: ClassVar[type[Part]]
    part_forms: ClassVar[dict[str, type[Part]]] = {}
    row_forms: ClassVar[dict[str, tuple[str, type[Part]]]] = {}

    def __init__(self, content: Data, posted: QueryDict | None, slug: str | None) -> None:
        """Shows what was `posted`, or else `content`. An existing `slug` cannot be changed."""
        self._posted = posted
        self.head = self.head_form(posted, initial=content | ({"slug": slug} if slug else {}))
        self.head.fields["slug"].disabled = bool(slug)
        self.parts = {
            name: form(posted, initial=content.get(name), prefix=name)
            for name, form in self.part_forms.items()
        }
        self.rows = {name: self._rows(name, content.get(name, [])) for name in self.row_forms}

    def _rows(self, name: str, entries: list[Data]) -> Rows:
        noun, form = self.row_forms[name]
        if self._posted is None:
            rows = [form(initial=entry, prefix=f"{name}-{n}") for n, entry in enumerate(entries)]
        else:
            rows = [form(self._posted, prefix=prefix) for prefix in self._posted.getlist(name)]
        return Rows(name, noun, rows, form(prefix=f"{name}-{NEW_ROW}"))

    def read(self, stand_ins: Data | None = None) -> tuple[SpecT | None, list[Located]]:
        """The posted content, or what is wrong with it. `stand_ins` fill fields left empty."""
        if problems := self._unreadable():
            return None, problems
        data = self.head.content()
        data |= {name: part.content() or None for name, part in self.parts.items()}
        data |= self.entries()
        try:
            return self.model.model_validate((stand_ins or {}) | data), []
        except ValidationError as error:
            found = field_problems(self.model, error)
        # Faults that span fields come as one message, in which each names its own path.
        split = [(p, m) for p, m in found if p] + [
            fault.partition(": ")[::2] for p, m in found if not p for fault in m.split("; ")
        ]
        return None, [self.locate(Finding(path, message)) for path, message in split]

    def entries(self) -> dict[str, list[Data]]:
        """The content of each list's rows, leaving out those that are blank."""
        return {name: [row.content() for row in self._filled(name)] for name in self.rows}

    def locate(self, finding: Finding) -> Located:
        label, input_id = finding.field.replace("_", " ").capitalize(), ""
        if path := _PATH.match(finding.field):
            name, row, field = path.group("name", "row", "field")
            if name in self.head.fields:
                label, input_id = self._name(self.head, name)
            elif name in self.parts and field in self.parts[name].fields:
                label, input_id = self._name(self.parts[name], field)
            elif name in self.rows:
                input_id = name
                filled = zip(self._filled(name), self.entries()[name], strict=True)
                for position, (form, entry) in enumerate(filled, 1):
                    if row in (str(position), entry.get("id")) and field in form.fields:
                        label, input_id = self._name(form, field)
        return Located(label, input_id, finding.message, finding.blocks)

    def _filled(self, name: str) -> list[Part]:
        return [row for row in self.rows[name].forms if row.content()]

    def _unreadable(self) -> list[Located]:
        rows = (form for rows in self.rows.values() for form in rows.forms)
        return [
            Located(*self._name(form, field), str(message), blocks=True)
            for form in (self.head, *self.parts.values(), *rows)
            for field, messages in form.errors.items()
            for message in messages
        ]

    def _name(self, form: Part, field: str) -> tuple[str, str]:
        """What to call an input, and its id on the page."""
        label = str(form[field].label)
        for rows in self.rows.values():
            if form in rows.forms:
                label = f"{rows.noun.capitalize()} {rows.forms.index(form) + 1}, {label.lower()}"
        return label, form[field].auto_id
