from django.http import HttpResponse
from django.shortcuts import render

from trainer.modes import Mode
from web.http import Request


def overview(request: Request, mode: Mode) -> HttpResponse:
    return render(request, "dashboard/page.html", {"mode": mode})
