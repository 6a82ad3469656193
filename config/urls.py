from django.contrib import admin
from django.urls import include, path

admin.site.site_header = admin.site.site_title = "Readback staff"

urlpatterns = [
    path("", include("web.urls")),
    path("", include("operations.urls")),
    path("api/v1/", include("api.urls")),
    path("admin/", admin.site.urls),
]
