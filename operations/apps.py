from django.apps import AppConfig
from django.core import checks

from operations.checks import check_deployment


class OperationsConfig(AppConfig):
    name = "operations"

    def ready(self) -> None:
        checks.register(check_deployment, deploy=True)
