"""Zip files, as staff download and upload them."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import IO

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from trainer.files import MAX_FILE_BYTES, ContentError, is_content_file

MAX_UNPACKED_BYTES = 50_000_000


def download(files: Iterable[tuple[str, str]], filename: str) -> HttpResponse:
    """`files` holds each one's path and text."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, text in files:
            zipped.writestr(name, text)
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(packed.getvalue(), "application/zip", headers=headers)


def content_files(name: str, upload: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """The path and bytes of each snippet or tag file inside. Raises `ContentError`."""
    try:
        with zipfile.ZipFile(upload) as zipped:
            members = [m for m in zipped.infolist() if is_content_file(PurePosixPath(m.filename))]
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise ContentError(f"{name}: unpacked, it is larger than the limit of 50 MB")
            for member in members:
                with zipped.open(member) as file:
                    yield f"{name}/{member.filename}", file.read(MAX_FILE_BYTES + 1)
    except ContentError:
        raise
    except Exception as error:  # each way of compressing has its own
        raise ContentError(f"{name}: the zip cannot be read: {error}") from None
