from django.urls import include, path

from web.dashboard import history, metrics, overview

tabs = [
    path("", overview.overview, name="dashboard"),
    path("metrics/", metrics.axes, name="metrics"),
    path("metrics/topics/", metrics.topics, name="topics"),
    path("metrics/trends/", metrics.trends, name="trends"),
    path("metrics/insights/", metrics.findings, name="insights"),
    path("history/", history.history, name="history"),
    path("history/export.csv", history.export, {"suffix": "csv"}, name="history_csv"),
    path("history/export.json", history.export, {"suffix": "json"}, name="history_json"),
]

urlpatterns = [path("dashboard/<mode:mode>/", include(tabs))]
