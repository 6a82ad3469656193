from typing import Any

from django import forms
from django.contrib.auth.forms import PasswordResetForm, UserCreationForm
from django.core.cache import cache

from accounts.models import ApiToken, User
from accounts.zones import time_zones
from llm.waiting import release_connection

SECONDS_BETWEEN_RESET_MAILS = 300
MAX_TOKENS = 20


class SignUpForm(UserCreationForm[User]):
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = User
        fields = ("username", "email", "time_zone")
        labels = {"email": "E-mail (optional)"}
        help_texts = {"username": "", "email": "Only for resetting your password."}

    def clean_time_zone(self) -> str:
        """The browser fills this in. One that it names oddly must not stop a sign-up."""
        name: str = self.cleaned_data["time_zone"]
        return name if name in time_zones() else "UTC"


class ProfileForm(forms.ModelForm[User]):
    time_zone = forms.ChoiceField(
        choices=lambda: [(name, name.replace("_", " ")) for name in sorted(time_zones())],
        help_text="Streak days and reviews follow it.",
    )

    class Meta:
        model = User
        fields = ("email", "time_zone", "on_leaderboard")
        labels = {"email": "E-mail"}


class ResetForm(PasswordResetForm):
    def get_users(self, email: str) -> Any:
        """Passes over whoever was just written to, so that nobody can flood their inbox."""
        users = list(super().get_users(email))
        release_connection()  # a mail server can be slow
        return [u for u in users if cache.add(f"reset-{u.pk}", True, SECONDS_BETWEEN_RESET_MAILS)]


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ("name",)
        labels = {"name": "What is the new token for?"}

    def clean(self) -> None:
        if self.instance.user.tokens.count() >= MAX_TOKENS:
            raise forms.ValidationError(f"You can have {MAX_TOKENS} tokens. Revoke one first.")


class DeletionForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password. Nothing was deleted.")
