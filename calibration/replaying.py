"""Recorded replies through today's parser and scoring."""

import socket
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from calibration.recordings import Recording
from grading.facts import Facts
from grading.judge import Task
from grading.llm_judge.reading import read_axes, read_tags
from grading.scoring import Scores, score
from llm.errors import BadReplyError


def replay(recordings: Iterable[Recording | None]) -> dict[str, Any]:
    """The report. None stands for a grade whose replies are not on record."""
    replayed, skipped, changed = 0, 0, []
    for recording in recordings:
        if recording is None:
            skipped += 1
            continue
        replayed += 1
        # Around each one alone, because fetching the next may need the database server.
        with network_off():
            if change := _change(recording):
                changed.append(change)
    return {"replayed": replayed, "without_replies": skipped, "changed": changed}


@contextmanager
def network_off() -> Iterator[None]:
    """Proves that a replay asks no model, whatever the parser comes to import."""

    def refuse(*_: object, **__: object) -> None:
        raise RuntimeError("A replay tried to use the network.")

    with (
        patch.multiple(socket.socket, connect=refuse, connect_ex=refuse, send=refuse),
        patch.object(socket, "getaddrinfo", refuse),
    ):
        yield


def _change(recording: Recording) -> dict[str, Any] | None:
    try:
        today = _by_name(_rescore(recording))
    except BadReplyError as error:
        return {"name": recording.name, "refused": error.detail or str(error), "scores": {}}
    before = _by_name(recording.scores)
    moved = {
        name: {"before": before.get(name), "after": points}
        for name, points in today.items()
        if points != before.get(name)
    }
    return {"name": recording.name, "refused": None, "scores": moved} if moved else None


def _rescore(recording: Recording) -> Scores:
    """Without the second call's reply, the tags are left out."""
    task = Task(recording.rubric, recording.answer, recording.mode)
    axes, reply = read_axes(recording.axes_reply, task), recording.tags_reply
    tags = recording.tags if reply else ()
    rungs = read_tags(reply, task, axes, tags) if reply and axes.conveyed else None
    facts = Facts(answer=recording.answer, axes=axes, tags=rungs)
    return score(recording.rubric, facts, recording.mode, tags, recording.hint)


def _by_name(scores: Scores) -> dict[str, int]:
    tags = {f"tag {tag}": points for tag, points in (scores.tags or {}).items()}
    return {"total": scores.total, **scores.axes, **tags}
