from django.urls import path

from web.practice import exercises, menu, results

urlpatterns = [
    path("", menu.landing, name="landing"),
    path("welcome/", menu.welcome, name="welcome"),
    path("practice/", menu.practice, name="practice"),
    path("practice/matches/", menu.matches, name="matches"),
    path("practice/start/", menu.start, name="start"),
    path("practice/next/", menu.next_snippet, name="next"),
    path("exercises/<int:pk>/", exercises.exercise, name="exercise"),
    path("exercises/<int:pk>/warm/", exercises.warm, name="warm"),
    path("exercises/<int:pk>/hint/", exercises.hint, name="hint"),
    path("exercises/<int:pk>/reveal/", exercises.reveal_answer, name="reveal"),
    path("attempts/<int:pk>/", results.attempt, name="attempt"),
    path("attempts/<int:pk>/progress/", results.progress, name="attempt_progress"),
    path("attempts/<int:pk>/tags/", results.tags, name="attempt_tags"),
    path("attempts/<int:pk>/retry/", results.retry, name="retry"),
]
