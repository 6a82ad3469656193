"""Importing and exporting snippets and tags as YAML files."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from authoring.checks import check_rubric, missing_ladders
from authoring.models import WorkingCopy
from trainer.files import ContentError, ContentFile, FileState, dump, parse_file
from trainer.ladders import TagSpec
from trainer.models import Snippet, Tag
from trainer.models.library import Version
from trainer.publishing import Outcome, publish_snippet, publish_tag
from trainer.rubric import SnippetSpec

Kind = WorkingCopy.Kind


@dataclass
class Imported:
    outcomes: Counter[tuple[Kind, Outcome]] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        lines = []
        for kind in Kind:
            counts = [f"{n} {o}" for o in Outcome if (n := self.outcomes[kind, o])]
            lines += [f"{kind.label}s: {', '.join(counts)}."] if counts else []
        return " ".join(lines)


def read_files(sources: Iterable[tuple[str, bytes]]) -> list[ContentFile]:
    """Parse named files, or raise one `ContentError` with the problems of them all."""
    files: list[ContentFile] = []
    problems: list[str] = []
    for name, raw in sources:
        try:
            files.append(parse_file(name, raw))
        except ContentError as error:
            problems += error.problems
    if problems := [*problems, *_clashes(files), *_loose_ends(files)]:
        raise ContentError(*problems)
    return files


@transaction.atomic
def import_files(files: list[ContentFile], author: User | None = None) -> Imported:
    """Store what `read_files` accepted."""
    imported = Imported()
    tags = _slugs(Kind.TAG, files)
    # Snippets need their tags, and work in progress needs what it is based on.
    for file in sorted(files, key=lambda f: (_in_progress(f), _kind(f) is Kind.SNIPPET)):
        imported.outcomes[_kind(file), _store(file, author)] += 1
        if isinstance(file.spec, SnippetSpec):
            imported.warnings += [f"{file.name}: {f}" for f in check_rubric(file.spec, tags)]
    return imported


def export_files(snippets: QuerySet[Snippet], tags: QuerySet[Tag]) -> Iterator[tuple[str, str]]:
    """Each file's path and text. The files at the top are the snippets, and nothing else.

    Importing them all brings back content and states alike.
    """
    for tag in tags.select_related("current"):
        assert tag.current
        yield f"tags/{_file_name(tag.slug)}", dump(tag.current.spec)
    for snippet in snippets.select_related("current").order_by("slug"):
        assert snippet.current
        text = dump(snippet.current.spec, FileState(snippet.state))
        yield _file_name(snippet.slug), text
    for kind, model, rows in ((Kind.TAG, TagSpec, tags), (Kind.SNIPPET, SnippetSpec, snippets)):
        for copy in WorkingCopy.objects.filter(kind=kind, slug__in=rows.values("slug")):
            text = dump(model.model_validate(copy.content), FileState.IN_PROGRESS)
            yield f"in-progress/{kind}s/{_file_name(copy.slug)}", text


def _file_name(slug: str) -> str:
    # A folder's hidden files are not imported, and no slug holds a plus sign.
    return f"{'+' if slug.startswith('.') else ''}{slug}.yaml"


def _kind(file: ContentFile) -> Kind:
    return Kind.TAG if isinstance(file.spec, TagSpec) else Kind.SNIPPET


def _in_progress(file: ContentFile) -> bool:
    return file.state is FileState.IN_PROGRESS


def _rows(kind: Kind) -> QuerySet[Tag] | QuerySet[Snippet]:
    return Tag.objects.all() if kind is Kind.TAG else Snippet.objects.all()


def _slugs(kind: Kind, files: list[ContentFile]) -> set[str]:
    """Those that will exist after the import."""
    arriving = {f.spec.slug for f in files if _kind(f) is kind and not _in_progress(f)}
    return arriving | set(_rows(kind).values_list("slug", flat=True))


def _clashes(files: list[ContentFile]) -> Iterator[str]:
    seen: dict[tuple[Kind, str, bool], ContentFile] = {}
    for file in files:
        first = seen.setdefault((_kind(file), file.spec.slug, _in_progress(file)), file)
        if first is not file:
            yield f"{file.name}: slug: {file.spec.slug!r} is also the slug of {first.name}"


def _loose_ends(files: list[ContentFile]) -> Iterator[str]:
    slugs = {kind: _slugs(kind, files) for kind in Kind}
    for file in files:
        if _in_progress(file) and file.spec.slug not in slugs[_kind(file)]:
            lacking = f"there is no {_kind(file)} {file.spec.slug!r}"
            yield f"{file.name}: state: this is work in progress, but {lacking}"
        if isinstance(file.spec, SnippetSpec):
            yield from (f"{file.name}: {f}" for f in missing_ladders(file.spec, slugs[Kind.TAG]))


def _store(file: ContentFile, author: User | None) -> Outcome:
    spec, source = file.spec, Version.Source.IMPORTED
    if _in_progress(file):
        key: dict[str, Any] = {"kind": _kind(file), "slug": spec.slug}
        if WorkingCopy.objects.filter(**key, content=spec.as_data()).exists():
            return Outcome.UNCHANGED
        number = _rows(_kind(file)).values_list("current__number", flat=True).get(slug=spec.slug)
        values = {"content": spec.as_data(), "based_on": number, "author": author}
        WorkingCopy.objects.update_or_create(defaults=values, **key)
        return Outcome.UPDATED
    if isinstance(spec, TagSpec):
        return publish_tag(spec, source, author)
    return publish_snippet(spec, source, author, Snippet.State(file.state))
