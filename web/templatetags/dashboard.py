"""Template tags for the dashboard's tabs."""

from contextlib import suppress
from typing import Any

from django import template
from django.urls import NoReverseMatch, reverse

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
    urls = {}
    for name in TABS:
        with suppress(NoReverseMatch):
            urls[name] = reverse(name, args=[mode])
    path = context.request.path
    # A page below a tab, such as an earlier report, belongs to that tab.
    within = [name for name, url in urls.items() if path.startswith(url)]
    tab = max(within, key=lambda name: len(urls[name]), default="dashboard")
    return {
        "tabs": [{"url": url, "label": TABS[n], "current": n == tab} for n, url in urls.items()],
        "modes": [
            {"url": reverse(tab, args=[other]), "label": other.label, "current": other == mode}
            for other in Mode
        ],
    }
