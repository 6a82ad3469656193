from django.urls import path

from web.appeals.views import appeal_attempt

urlpatterns = [path("attempts/<int:pk>/appeal/", appeal_attempt, name="appeal")]
