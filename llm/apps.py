from typing import Any

from django.apps import AppConfig
from django.core import checks

from llm.errors import ConfigurationError
from llm.profiles import Profile, is_configured, resolve


class LlmConfig(AppConfig):
    name = "llm"
    verbose_name = "Language models"

    def ready(self) -> None:
        checks.register(check_profiles)


def check_profiles(**_: Any) -> list[checks.CheckMessage]:
    problems = set()
    for profile in Profile if is_configured() else ():
        try:
            resolve(profile)
        except ConfigurationError as error:
            problems.add(str(error))
    return [checks.Error(problem, id="llm.E001") for problem in sorted(problems)]
