from django.urls import include, path, register_converter

from web.converters import ModeConverter

register_converter(ModeConverter, "mode")

urlpatterns = [
    path("", include(f"web.{area}.urls"))
    for area in ("accounts", "practice", "dashboard", "rewards", "analysis", "appeals")
]
