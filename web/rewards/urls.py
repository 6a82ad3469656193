from django.urls import path

from web.rewards import views

urlpatterns = [
    path("dashboard/<mode:mode>/achievements/", views.achievements, name="achievements"),
    path("leaderboard/<mode:mode>/", views.leaderboard, name="leaderboard"),
]
