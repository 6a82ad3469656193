from django.urls import path
from django.views.decorators.cache import cache_page
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.routers import SimpleRouter

from api import analyses, appeals, rewards, stats
from api.attempts import AttemptViewSet
from api.exercises import ExerciseViewSet

app_name = "api"

SCHEMA_SECONDS = 600  # it takes a while to generate

router = SimpleRouter()
router.register("exercises", ExerciseViewSet)
router.register("attempts", AttemptViewSet)

urlpatterns = [
    path("schema/", cache_page(SCHEMA_SECONDS)(SpectacularAPIView.as_view()), name="schema"),
    path(
        "docs/",
        SpectacularSwaggerSplitView.as_view(url_name="api:schema", template_name="api/docs.html"),
        name="docs",
    ),
    *router.urls,
    *stats.urlpatterns,
    *rewards.urlpatterns,
    *analyses.urlpatterns,
    *appeals.urlpatterns,
]
