import re
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from accounts.models import User
from tests.support.people import PASSWORD

NEW_PASSWORD = "another long password"
SIGN_UP = {"username": "new", "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


def log_in(client, password, url="/login/", username="learner", **meta):
    return client.post(url, {"username": username, "password": password}, **meta).status_code


def fail(client, times=5, **options):
    return [log_in(client, "wrong", **options) for _ in range(times)]


@pytest.fixture
def mail(settings, learner, mailoutbox):
    settings.SENDS_MAIL = True
    User.objects.update(email="learner@example.org")
    cache.clear()
    return mailoutbox


def test_five_wrong_passwords_pause_logins_for_fifteen_minutes(client, learner, time_machine):
    start = timezone.now()
    assert fail(client) == [200, 200, 200, 200, 429]
    time_machine.move_to(start + timedelta(minutes=14))
    locked = client.post("/login/", {"username": "learner", "password": PASSWORD})
    assert locked.status_code == 429
    assert "paused for 15 minutes" in locked.text
    time_machine.move_to(start + timedelta(minutes=16))
    assert log_in(client, PASSWORD) == 302


def test_a_pause_spares_other_accounts_and_other_addresses(client, learner, stranger):
    fail(client)
    assert log_in(client, PASSWORD, username="stranger") == 302
    assert log_in(client, PASSWORD, REMOTE_ADDR="192.0.2.7") == 302


def test_the_admin_login_shares_the_throttle(client, staff):
    fail(client, 3, username="staff")
    assert fail(client, 2, url="/admin/login/", username="staff") == [200, 429]
    assert log_in(client, PASSWORD, url="/admin/login/", username="staff") == 429


@pytest.mark.parametrize(("proxies", "elsewhere"), [(0, 429), (1, 302)])
def test_only_the_address_that_our_proxy_saw_counts(client, learner, settings, proxies, elsewhere):
    settings.TRUSTED_PROXIES = proxies
    for claimed in range(5):
        log_in(client, "wrong", HTTP_X_FORWARDED_FOR=f"198.51.100.{claimed}, 192.0.2.1")
    assert log_in(client, PASSWORD, HTTP_X_FORWARDED_FOR="198.51.100.9, 192.0.2.1") == 429
    assert log_in(client, PASSWORD, HTTP_X_FORWARDED_FOR="192.0.2.2") == elsewhere


@pytest.mark.parametrize("header", ["", "unknown", "fe80::1%eth0", "1.2.3.4:80"])
def test_an_odd_forwarded_address_breaks_nothing(client, learner, settings, header):
    settings.TRUSTED_PROXIES = 1
    assert fail(client, 1, HTTP_X_FORWARDED_FOR=header) == [200]


@pytest.mark.parametrize("username", ["nul\x00", "x" * 1000])
def test_an_odd_username_is_refused(client, db, username):
    assert fail(client, 1, username=username) == [200]


def test_sign_up_can_be_closed(client, db, settings):
    settings.SIGNUP_OPEN = False
    assert client.post("/signup/", SIGN_UP).status_code == 403
    assert not User.objects.exists()
    for page in ("/", "/login/"):
        assert "/signup/" not in client.get(page).text
    settings.SIGNUP_OPEN = True
    assert client.post("/signup/", SIGN_UP).url == "/welcome/"


def test_a_mailed_link_resets_the_password_once_and_lifts_a_pause(client, mail, settings):
    settings.SITE_URL = "https://readback.example.org"
    fail(client)
    client.post("/reset/", {"email": "Learner@example.org"})
    [link] = re.findall(r"https://readback.example.org(\S+)", mail[0].body)
    chosen = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    assert client.post(client.get(link).url, chosen).url == "/login/"
    assert "no longer works" in client.get(link, follow=True).text
    assert log_in(client, NEW_PASSWORD) == 302


def test_asking_for_a_reset_tells_nothing_and_floods_nobody(client, mail):
    addresses = ["learner@example.org", "learner@example.org", "nobody@example.org"]
    assert {client.post("/reset/", {"email": email}).url for email in addresses} == {"/login/"}
    assert len(mail) == 1


def test_without_a_mail_server_the_page_says_what_to_do(client, mail, settings):
    settings.SENDS_MAIL = False
    reply = client.post("/reset/", {"email": "learner@example.org"})
    assert "changepassword" in reply.text
    assert mail == []
