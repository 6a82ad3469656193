"""`<mode:mode>` in a URL pattern."""

from trainer.modes import Mode


class ModeConverter:
    regex = "|".join(Mode)

    def to_python(self, value: str) -> Mode:
        return Mode(value)

    def to_url(self, value: str) -> str:
        return str(value)
