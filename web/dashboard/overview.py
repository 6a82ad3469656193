"""The Overview tab."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from analytics import series
from analytics.heatmap import heat_map
from analytics.history import page_of
from analytics.selectors import days_of, planted_bugs, record_of
from analytics.timeline import timeline
from gamification.selectors import standing
from grading.scoring import AXES
from practice.open_rounds import open_rounds
from trainer.models import Attempt
from trainer.modes import Mode
from web.dashboard.charts import line_chart, radar_chart
from web.dashboard.heatmap import heat_map_svg
from web.dashboard.history import listing
from web.http import Request

LATEST_ATTEMPTS = 5


def overview(request: Request, mode: Mode) -> HttpResponse:
    learner = request.user
    record = record_of(learner, mode)
    days = days_of(learner, mode, series.TOTAL, record)
    attempts = {day: tally.count for day, tally in days[series.TOTAL].items()}
    heat = heat_map(attempts, learner.day_of(timezone.now()))
    scores = timeline(series.TOTAL, record.recent, days)
    context = {
        "mode": mode,
        "standing": standing(learner, mode),
        "total": record.score(series.TOTAL),
        "step": scores.step,
        "line": line_chart(series.TOTAL, "Total", scores),
        "radar": radar_chart({axis: record.score(axis) for axis in AXES}),
        "heat": heat,
        "heat_svg": heat_map_svg(heat),
        "difficulties": record.by_difficulty(),
        "bugs": planted_bugs(learner, mode, open_rounds(learner, mode)),
        **listing(page_of(Attempt.objects.of(learner, mode), size=LATEST_ATTEMPTS)),
    }
    return render(request, "dashboard/overview.html", context)
