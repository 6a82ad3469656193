"""Where calibration's files are, and the rubric that a file refers to."""

from importlib import resources
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from trainer.bundled import bundled_files, bundled_snippet
from trainer.files import load_yaml, read_bytes
from trainer.rubric import Rubric

DATA = Path(str(resources.files("calibration") / "data"))


def _look_up(snippet: Any) -> Any:
    if not isinstance(snippet, str):
        return snippet
    if snippet not in bundled_files("snippets"):
        raise ValueError(f"no bundled snippet is called {snippet!r}")
    return bundled_snippet(snippet)


# In a file: the slug of a bundled snippet, or a rubric written out in place.
SnippetOrSlug = Annotated[Rubric, BeforeValidator(_look_up)]


def read_yaml(path: Path) -> dict[str, Any]:
    return load_yaml(str(path), read_bytes(path))
