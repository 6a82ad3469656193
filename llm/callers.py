"""On whose behalf a model is called."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Caller:
    """For the call record and the spending caps. None of this is sent to a provider."""

    learner_id: int | None = None
    subject: str = ""  # what the call is about, such as "attempt:12"
    at_staff_request: bool = False  # then it counts against the site's cap alone


NOBODY = Caller()
