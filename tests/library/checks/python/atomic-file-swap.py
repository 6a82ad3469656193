import tempfile
from pathlib import Path

from snippet import publishing

with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    target = folder / "data.txt"
    with publishing(target) as out:
        out.write("old")
        assert not target.exists()
        assert len(list(folder.iterdir())) == 1
    assert out.closed

    for error in (ValueError, KeyboardInterrupt):
        raised = False
        try:
            with publishing(target) as out:
                out.write("partial")
                raise error
        except error:
            raised = True
        assert raised
        assert target.read_text() == "old"
        assert list(folder.iterdir()) == [target]

    with publishing(target) as last, publishing(target) as first:
        first.write("first")
        last.write("last")
    assert target.read_text() == "last"

    with publishing(target):
        pass
    assert target.read_text() == ""
