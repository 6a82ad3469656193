from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from web.accounts import passwords, views

urlpatterns = [
    path("signup/", views.sign_up, name="signup"),
    path("login/", LoginView.as_view(template_name="accounts/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("reset/", passwords.AskForReset.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>/", passwords.FinishReset.as_view(), name="password_reset_confirm"),
    path("account/", views.account, name="account"),
    path("account/password/", passwords.ChangePassword.as_view(), name="password_change"),
    path("account/tokens/", views.tokens, name="tokens"),
    path("account/tokens/<int:pk>/revoke/", views.revoke_token, name="revoke_token"),
    path("account/data/", views.own_data, name="own_data"),
    path("account/data/export.json", views.export, name="account_export"),
]
