"""The request id, which follows a request into the logs and into the tasks that it queues."""

from contextvars import ContextVar
from typing import Any

from celery import Task, signals

NO_REQUEST = "-"

request_id: ContextVar[str] = ContextVar("request_id", default=NO_REQUEST)


@signals.before_task_publish.connect
def _attach(headers: dict[str, Any], **_: Any) -> None:
    headers["request_id"] = request_id.get()


@signals.task_prerun.connect
def _adopt(task: Task, task_id: str, **_: Any) -> None:
    if not task.request.is_eager:
        sent_by = task.request.get("request_id", NO_REQUEST)
        request_id.set(task_id if sent_by == NO_REQUEST else sent_by)
