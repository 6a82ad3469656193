"""Import and export in the admin."""

from __future__ import annotations

from collections.abc import Iterator

from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from authoring import zips
from authoring.editing import Row
from authoring.transfer import export_files, import_files, read_files
from authoring.views.common import may, page, person, require
from trainer.files import MAX_FILE_BYTES, ContentError, ContentFile
from trainer.ladders import TagSpec
from trainer.models import Snippet, Tag


def import_page(request: HttpRequest, model: type[Row]) -> HttpResponse:
    if not _may_import(request, model):
        raise PermissionDenied
    context: dict[str, object] = {}
    if request.method == "POST":
        try:
            files = read_files(_unpacked(request.FILES.getlist("files")))
            _check_rights(request, files)
            context["imported"] = import_files(files, person(request))
        except ContentError as error:
            context["problems"] = error.problems
    return page(request, "import", model, "Import", **context)


def export_all(request: HttpRequest, model: type[Row]) -> HttpResponse:
    require(request, "view", model)
    snippets = Snippet.objects.all() if model is Snippet else Snippet.objects.none()
    tags = Tag.objects.all() if may(request, "view", Tag) else Tag.objects.none()
    return archive(snippets, tags)


def archive(snippets: QuerySet[Snippet], tags: QuerySet[Tag]) -> HttpResponse:
    return zips.download(export_files(snippets, tags), "readback-library.zip")


def _may_import(request: HttpRequest, model: type[Row]) -> bool:
    return may(request, "add", model) and may(request, "change", model)


def _check_rights(request: HttpRequest, files: list[ContentFile]) -> None:
    if not files:
        raise ContentError("Choose at least one YAML file, or a zip that holds some.")
    for file in files:
        model = Tag if isinstance(file.spec, TagSpec) else Snippet
        if not _may_import(request, model):
            noun = model._meta.verbose_name_plural
            raise ContentError(f"{file.name}: you need permission to add and change {noun}")


def _unpacked(uploads: list[UploadedFile[bytes]]) -> Iterator[tuple[str, bytes]]:
    for upload in uploads:
        name = upload.name or ""
        if name.lower().endswith(".zip"):
            yield from zips.content_files(name, upload)
        else:
            yield name, upload.read(MAX_FILE_BYTES + 1)
