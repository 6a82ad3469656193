"""The snippets and tags that ship with Readback, read straight from their files."""

from functools import cache
from importlib import resources
from pathlib import Path

from trainer.files import find_files, load_yaml, parse
from trainer.ladders import TagSpec
from trainer.rubric import SnippetSpec


@cache
def bundled_files(folder: str) -> dict[str, Path]:
    """The files in `snippets` or `tags` by slug, which each is named after."""
    root = Path(str(resources.files("fixtures") / folder))
    return {path.stem: path for path in find_files([root])}


@cache
def bundled_snippet(slug: str) -> SnippetSpec:
    path = bundled_files("snippets")[slug]
    return parse(SnippetSpec, path.name, load_yaml(path.name, path.read_bytes()))


@cache
def bundled_tag(slug: str) -> TagSpec:
    path = bundled_files("tags")[slug]
    return parse(TagSpec, path.name, load_yaml(path.name, path.read_bytes()))
