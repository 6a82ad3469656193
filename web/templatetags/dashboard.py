"""Template tags for the dashboard's tabs."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString

from trainer.modes import Mode

register = template.Library()

TABS = {
    "dashboard": "Overview",
    "metrics": "Metrics",
    "analysis": "AI Analysis",
    "history": "History",
    "achievements": "Achievements",
}


@register.inclusion_tag("dashboard/head.html", takes_context=True)
def dashboard_head(context: template.RequestContext, mode: str) -> dict[str, Any]:
    """The heading, the mode switch and the tabs."""
    urls = {name: reverse(name, args=[mode]) for name in TABS}
    path = context.request.path
    # A page below a tab, such as an earlier report, belongs to that tab.
    within = [name for name, url in urls.items() if path.startswith(url)]
    tab = max(within, key=lambda name: len(urls[name]), default="dashboard")
    here = context.request.resolver_match
    twin = here.view_name if here and [*here.kwargs] == ["mode"] else tab
    return {
        "tabs": [{"url": url, "label": TABS[n], "current": n == tab} for n, url in urls.items()],
        "modes": [
            {"url": reverse(twin, args=[other]), "label": other.label, "current": other == mode}
            for other in Mode
        ],
    }


@register.filter
def table_rows(rows: Iterable[Sequence[str]]) -> SafeString:
    """Rows of text. Several times quicker than a loop in the template."""
    cells = ("".join(f"<td>{escape(text)}</td>" for text in row) for row in rows)
    return SafeString("".join(f"<tr>{row}</tr>" for row in cells))
