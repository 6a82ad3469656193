"""Changing a password, and resetting one by e-mail."""

from typing import Any

from axes.utils import reset as lift_lockouts
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse_lazy

from web.accounts.forms import ResetForm


class ChangePassword(views.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, "Your password is changed.")
        return super().form_valid(form)


class AskForReset(views.PasswordResetView):
    form_class = ResetForm
    template_name = "accounts/reset.html"
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_mail.txt"
    success_url = reverse_lazy("login")

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not settings.SENDS_MAIL:
            return render(request, self.template_name, status=403)
        # The link must not depend on the Host header, which the sender chooses.
        self.extra_email_context = {"site_url": settings.SITE_URL}
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        messages.info(self.request, "If an account has that address, a link is on its way to it.")
        return super().form_valid(form)


class FinishReset(views.PasswordResetConfirmView):
    template_name = "accounts/reset_confirm.html"
    success_url = reverse_lazy("login")

    def form_valid(self, form: Any) -> HttpResponse:
        lift_lockouts(username=form.user.username)
        messages.success(self.request, "Your password is changed. Log in with it.")
        return super().form_valid(form)
