from django import forms
from django.contrib.auth.forms import UserCreationForm

from accounts.models import User
from accounts.zones import time_zones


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
