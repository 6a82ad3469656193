"""Template tags that any page may use."""

import re
from typing import Any

from django import template
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from trainer.highlight import highlighted_lines
from trainer.languages import language_label
from trainer.modes import Mode

register = template.Library()

register.filter(language_label)

_CODE_SPAN = re.compile(r"`([^`\n]+)`")


@register.inclusion_tag("parts/code.html")
def code_listing(code: str, language: str) -> dict[str, Any]:
    return {"lines": highlighted_lines(code, language)}


@register.filter
def prose(text: str) -> SafeString:
    """Escaped text, with what stands between backticks set as code."""
    return SafeString(_CODE_SPAN.sub(r"<code>\1</code>", conditional_escape(text)))


@register.filter
def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


@register.filter
def band(score: float) -> str:
    """The class that colours a score."""
    return "high" if score >= 75 else "middling" if score >= 45 else "low"


@register.simple_tag(takes_context=True)
def current_mode(context: template.RequestContext) -> str:
    """The mode of this page or, where it has none, the one last practised."""
    last = context.request.session.get("filter", {}).get("mode", Mode.NORMAL)
    return str(context.get("mode") or last)
