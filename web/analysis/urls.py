from django.urls import path

from web.analysis import ledger, views

TAB = "dashboard/<mode:mode>/analysis/"

urlpatterns = [
    path(TAB, views.analysis, name="analysis"),
    path(f"{TAB}<int:number>/", views.analysis, name="analysis_report"),
    path(f"{TAB}progress/", views.progress, name="analysis_progress"),
    path(f"{TAB}start/", views.start, name="analysis_start"),
    path(f"{TAB}task/", views.task, name="analysis_task"),
    path(f"{TAB}ledger/", ledger.ledger, name="ledger"),
]
