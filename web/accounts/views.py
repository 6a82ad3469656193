"""Signing up, and a learner's own settings, tokens and data."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, QueryDict, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from accounts.erasure import delete_account
from accounts.models import ApiToken
from accounts.tokens import issue_token
from operations.takeout import everything_about
from web.accounts.forms import DeletionForm, ProfileForm, SignUpForm, TokenForm
from web.http import Request


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.SIGNUP_OPEN:
        return render(request, "accounts/closed.html", status=403)
    form = SignUpForm(_posted(request))
    if form.is_valid():
        login(request, form.save(), backend="django.contrib.auth.backends.ModelBackend")
        return redirect("welcome")
    return render(request, "accounts/signup.html", {"form": form})


def account(request: Request) -> HttpResponse:
    form = ProfileForm(_posted(request), instance=request.user)
    if form.is_valid():
        form.save()
        messages.success(request, "Your settings are saved.")
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form})


def tokens(request: Request) -> HttpResponse:
    form, token = TokenForm(_posted(request), instance=ApiToken(user=request.user)), None
    if form.is_valid():
        # No redirect follows, because the token would have to be stored to survive one.
        form, token = TokenForm(), issue_token(request.user, form.cleaned_data["name"])
    context = {"form": form, "token": token, "tokens": request.user.tokens.order_by("-pk")}
    return render(request, "accounts/tokens.html", context)


@require_POST
def revoke_token(request: Request, pk: int) -> HttpResponse:
    get_object_or_404(request.user.tokens, pk=pk).delete()
    messages.success(request, "That token no longer works.")
    return redirect("tokens")


@require_safe
def export(request: Request) -> StreamingHttpResponse:
    download = content_disposition_header(True, "readback-account.json")
    return StreamingHttpResponse(
        everything_about(request.user),
        content_type="application/json; charset=utf-8",
        headers={"Content-Disposition": download},
    )


def own_data(request: Request) -> HttpResponse:
    form = DeletionForm(request.user, _posted(request))
    if form.is_valid():
        delete_account(request.user)
        logout(request)
        messages.success(request, "Your account and everything in it are deleted.")
        return redirect("landing")
    return render(request, "accounts/data.html", {"form": form})


def _posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None
