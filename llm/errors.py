"""Why a model gave no usable reply. Messages are fit to show a learner and never hold a key."""


class LlmError(Exception):
    """`detail` is the provider's own wording. It goes to the call record, not to the learner."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail


class ConfigurationError(LlmError):
    """The settings do not describe a model that could be called."""


class CapReachedError(LlmError):
    """Today's allowance of calls is spent, the learner's or the site's."""


class UnavailableError(LlmError):
    """No connection, a time-out or a fault at the provider. Trying later may work."""


class AuthenticationError(LlmError):
    """The provider does not accept the key."""


class QuotaError(LlmError):
    """The account at the provider is out of credit."""


class RateLimitError(LlmError):
    """The provider wants fewer requests."""


class RequestRejectedError(LlmError):
    """The provider would not take this request, or the address is not a provider's."""


class BadReplyError(LlmError):
    """The model replied, but with nothing that passes the checks.

    `problem` is for the model and the record. It can name rubric items, so no learner sees it.
    """

    def __init__(self, cause: str, problem: str = "") -> None:
        super().__init__(f"The language model's reply {cause}.", problem or f"It {cause}.")
