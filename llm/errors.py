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
    """The model replied, but with nothing that passes the checks. `detail` says what is wrong."""

    def __init__(self, problem: str) -> None:
        super().__init__("The language model did not give a valid reply.", problem)
