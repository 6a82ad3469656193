"""Import and export in the admin."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from authoring.editing import Row
from authoring.transfer import export_files, import_files, read_files
from authoring.views.common import may, page, person, require
from trainer.files import MAX_FILE_BYTES, ContentError, ContentFile, is_content_file
from trainer.ladders import TagSpec
from trainer.models import Snippet, Tag

MAX_UNPACKED_BYTES = 50_000_000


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


def export_all(request: HttpRequest, model: type[Row]) -> HttpResponseBase:
    require(request, "view", model)
    snippets = Snippet.objects.all() if model is Snippet else Snippet.objects.none()
    tags = Tag.objects.all() if may(request, "view", Tag) else Tag.objects.none()
    return archive(export_files(snippets, tags))


def archive(files: Iterable[tuple[str, str]]) -> HttpResponseBase:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, text in files:
            zipped.writestr(name, text)
    packed.seek(0)
    return FileResponse(packed, as_attachment=True, filename="readback-library.zip")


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
            yield from _members(name, upload)
        else:
            yield name, upload.read(MAX_FILE_BYTES + 1)


def _members(name: str, upload: UploadedFile[bytes]) -> Iterator[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(upload) as zipped:
            members = [m for m in zipped.infolist() if is_content_file(PurePosixPath(m.filename))]
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise ContentError(f"{name}: unpacked, it is larger than the limit of 50 MB")
            for member in members:
                with zipped.open(member) as file:
                    yield f"{name}/{member.filename}", file.read(MAX_FILE_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError) as error:  # the last: a password
        raise ContentError(f"{name}: the zip cannot be read: {error}") from None
