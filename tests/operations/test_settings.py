"""The settings as a new process reads them."""

import json
import secrets
import subprocess
import sys

import pytest

from tests.support.processes import Site

DEPLOYED = {
    "READBACK_URL": "https://readback.example.org",
    "READBACK_SECRET_KEY": secrets.token_urlsafe(50),
    "DATABASE_URL": "postgres://readback@127.0.0.1:1/readback",
    "REDIS_URL": "redis://127.0.0.1:1/0",
}
BEHIND_A_PROXY = """
import json
from django.conf import settings
from django.test import Client
client = Client(headers={"Host": "readback.example.org"})
plain, secure = (client.get("/login/", HTTP_X_FORWARDED_PROTO=p) for p in ("http", "https"))
cookies = [secure.cookies["csrftoken"]["secure"], settings.SESSION_COOKIE_SECURE]
mail = [settings.SENDS_MAIL, settings.EMAIL_HOST, settings.EMAIL_USE_TLS]
print(json.dumps([plain.url, secure["Strict-Transport-Security"], cookies, mail]))
"""

pytestmark = pytest.mark.processes


def test_a_deployment_passes_the_deploy_checks():
    with Site(**DEPLOYED) as site:
        assert "no issues" in site.run("check", "--deploy", "--fail-level=WARNING").stdout


def test_a_shared_database_needs_a_shared_key_and_queue():
    with Site(**DEPLOYED | {"READBACK_SECRET_KEY": "", "REDIS_URL": ""}) as site:
        warnings = site.run("check", "--deploy").stderr
    assert "Set READBACK_SECRET_KEY" in warnings
    assert "Set REDIS_URL" in warnings


def test_an_https_address_turns_the_guards_on():
    mail = "smtp+tls://user:password@mail.example.org:587"
    with Site(READBACK_URL=DEPLOYED["READBACK_URL"], EMAIL_URL=mail) as site:
        assert json.loads(site.python(BEHIND_A_PROXY)) == [
            "https://readback.example.org/login/",
            "max-age=31536000",
            [True, True],
            [True, "mail.example.org", True],
        ]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("READBACK_URL", "readback.example.org"),
        ("READBACK_SIGNUP", "no"),
        ("READBACK_PROXIES", "many"),
        ("READBACK_BUG_SHARE", "2"),
        ("DATABASE_URL", "mysql://127.0.0.1:1/readback"),
        ("REDIS_URL", "127.0.0.1:1"),
        ("EMAIL_URL", "mail.example.org"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with Site(**{name: value}) as site:
        command = [sys.executable, "-c", "import config.settings"]
        done = subprocess.run(command, env=site.environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith(f"{name} must ")


def test_flower_does_not_start_without_a_login():
    with Site(**DEPLOYED, FLOWER_BASIC_AUTH="operator:") as site:
        done = site.run("flower", check=False)
    assert done.returncode == 1
    assert "Set FLOWER_BASIC_AUTH" in done.stderr
