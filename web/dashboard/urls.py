from django.urls import path

from web.dashboard import views

urlpatterns = [path("dashboard/<mode:mode>/", views.overview, name="dashboard")]
