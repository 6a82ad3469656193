from django.contrib import admin
from django.urls import include, path

from operations import errors

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error

urlpatterns = [
    path("", include("web.urls")),
    path("", include("operations.urls")),
    path("api/v1/", include("api.urls")),
    path("admin/", admin.site.urls),
]
