from django.urls import path

from operations import views
from operations.health import healthz
from operations.metrics import metrics

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="prometheus"),
    path("operations/", views.overview, name="operations"),
    path("operations/<slug:name>/retry/", views.retry, name="retry_jobs"),
    path("operations/<slug:name>/<int:pk>/retry/", views.retry, name="retry_jobs"),
]
