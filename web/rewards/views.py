"""The Achievements tab and the leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import redirect, render

from gamification import ranking
from gamification.achievements import Category
from gamification.selectors import Badge, badges, nearest, standing
from gamification.tiers import TIERS
from trainer.modes import Mode
from web.http import Request


@dataclass(frozen=True)
class Shelf:
    title: str
    badges: Sequence[Badge]
    note: str = ""


def achievements(request: Request, mode: Mode) -> HttpResponse:
    every = badges(request.user, mode)
    shelves = [Shelf("Within reach", nearest(every)), *(_shelf(c, every) for c in Category)]
    context = {
        "mode": mode,
        "standing": standing(request.user, mode),
        "tiers": TIERS,
        "shelves": [shelf for shelf in shelves if shelf.badges],
        "unlocked": sum(badge.unlocked for badge in every),
        "count": len(every),
    }
    return render(request, "rewards/achievements.html", context)


def leaderboard(request: Request, mode: Mode) -> HttpResponse:
    learner = request.user
    if request.method == "POST":
        learner.on_leaderboard = request.POST.get("listed") == "yes"
        learner.save(update_fields=["on_leaderboard"])
        return redirect("leaderboard", mode)
    context = {
        "mode": mode,
        "modes": list(Mode),
        "standing": standing(learner, mode),
        "places": ranking.leaderboard(learner, mode),
    }
    return render(request, "rewards/leaderboard.html", context)


def _shelf(category: Category, every: Sequence[Badge]) -> Shelf:
    own = [badge for badge in every if badge.achievement.category is category]
    return Shelf(category.label, own, f"{sum(badge.unlocked for badge in own)} of {len(own)}")
