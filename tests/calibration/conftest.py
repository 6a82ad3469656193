import json
from io import StringIO
from types import SimpleNamespace

import pytest
import yaml
from django.core.management import CommandError, call_command


@pytest.fixture
def command():
    """Runs a command, and gives its output, exit status and error message."""

    def run(*arguments):
        out, status, error = StringIO(), 0, ""
        try:
            call_command(*map(str, arguments), stdout=out)
        except CommandError as raised:
            status, error = raised.returncode, str(raised)
        text = out.getvalue()
        report = json.loads(text) if text and "--json" in arguments else None
        return SimpleNamespace(text=text, report=report, status=status, error=error)

    return run


@pytest.fixture
def write(tmp_path):
    def write(data, name="mine"):
        path = tmp_path / f"{name}.yaml"
        path.write_text(yaml.safe_dump(data), encoding="utf-8")
        return path

    return write
