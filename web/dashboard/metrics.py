"""The Metrics tab: Axes, Topics, Trends and Insights."""

from collections.abc import Mapping
from typing import Any, cast

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from analytics import insights, series
from analytics.record import TREND_VALUES, Record, Score
from analytics.selectors import days_of, record_of
from analytics.timeline import Step, timeline
from analytics.trends import FEWEST_VALUES
from grading.scoring import AXES
from trainer.languages import language_label
from trainer.models import Tag
from trainer.modes import DepthKind, Mode
from web.dashboard.charts import bands_chart, line_chart, scatter_chart
from web.http import Request

VIEWS = {"metrics": "Axes", "topics": "Topics", "trends": "Trends", "insights": "Insights"}
MEANINGS = {
    "accuracy": "Saying nothing false. Check each claim against a line of the code.",
    "completeness": "Covering the key points. Give the purpose, then each step that serves it.",
    "depth": "Seeing past the steps: what it costs, where it breaks, what else would do.",
    "clarity": "Being easy to follow. One idea to a sentence, in a sensible order.",
}


class TrendQuery(forms.Form):
    metric = forms.ChoiceField(label="Show", required=False)
    by = forms.ChoiceField(
        required=False, choices=[("", "Best fit"), *((s.value, s.capitalize()) for s in Step)]
    )


def axes(request: Request, mode: Mode) -> HttpResponse:
    record = record_of(request.user, mode)
    cards = [
        {
            "name": axis,
            "meaning": MEANINGS[axis],
            "score": record.score(axis),
            "chart": bands_chart(axis, record.bands(axis)),
        }
        for axis in AXES
    ]
    labels = {kind.value: kind.label.capitalize() for kind in DepthKind}
    kinds = _bars(record.scores(series.KIND), labels)
    return _render(request, mode, record, "axes", {"axes": cards, "kinds": kinds})


def topics(request: Request, mode: Mode) -> HttpResponse:
    record = record_of(request.user, mode)
    names, tags = _tag_names(), record.scores(series.TAG)
    languages = record.scores(series.LANGUAGE)
    tried = {level: score for level, score in record.by_difficulty().items() if score.attempts}
    context = {
        "tags": _bars(tags, names),
        "untried": {slug: name for slug, name in names.items() if slug not in tags},
        "languages": _bars(languages, {name: language_label(name) for name in languages}),
        "difficulties": _bars(tried, {level: level.capitalize() for level in tried}),
    }
    return _render(request, mode, record, "topics", context)


def trends(request: Request, mode: Mode) -> HttpResponse:
    record = record_of(request.user, mode)
    general = {name: name.capitalize() for name in (series.TOTAL, *AXES)}
    general[series.READING] = "Reading time"
    tags = {series.TAG + slug: name for slug, name in _tag_names().items()}
    form = TrendQuery(request.GET)
    cast(forms.ChoiceField, form.fields["metric"]).choices = [*general.items(), ("Topics", tags)]
    if not form.is_valid():
        return _render(request, mode, record, "trends", {"form": form}, status=400)
    name, by = form.cleaned_data["metric"] or series.TOTAL, form.cleaned_data["by"]
    days = days_of(request.user, mode, name, record)
    found = timeline(name, record.recent, days, Step(by) if by else None)
    label = (general | tags)[name]
    context = {
        "form": form,
        "label": label,
        "timeline": found,
        "chart": line_chart(name, label, found),
        "trend": record.trend(name),
        "is_time": name == series.READING,
    }
    return _render(request, mode, record, "trends", context)


def findings(request: Request, mode: Mode) -> HttpResponse:
    record = record_of(request.user, mode)
    samples = record.comparable
    table = insights.axes_by_difficulty(samples)
    context = {
        "links": [(link, scatter_chart(link)) for link in insights.links(samples)],
        "comparisons": insights.comparisons(samples),
        "by_difficulty": table,
        "axis_rows": [(axis, [means[axis] for means in table.values()]) for axis in AXES],
        "sampled": len(samples),
        "firsts": len(insights.first_attempts(samples)),
        "needed": insights.FEWEST_PAIRS,
    }
    return _render(request, mode, record, "insights", context)


def _tag_names() -> dict[str, str]:
    return dict(Tag.objects.values_list("slug", "name"))


def _bars(scores: Mapping[str, Score], labels: Mapping[str, str]) -> list[dict[str, Any]]:
    return [{"key": key, "label": labels.get(key, key), "score": scores[key]} for key in scores]


def _render(
    request: Request,
    mode: Mode,
    record: Record,
    template: str,
    context: dict[str, Any],
    status: int = 200,
) -> HttpResponse:
    urls = {reverse(name, args=[mode]): label for name, label in VIEWS.items()}
    shared = {
        "mode": mode,
        "views": [{"url": u, "label": urls[u], "current": u == request.path} for u in urls],
        "empty": not record.recent and status == 200,
        "fewest_values": FEWEST_VALUES,
        "trend_values": TREND_VALUES,
    }
    return render(request, f"dashboard/{template}.html", shared | context, status=status)
