from datetime import timedelta

import pytest
from django.contrib import admin
from django.contrib.admin.utils import get_deleted_objects
from django.urls import reverse
from django.utils import timezone

from llm import caps
from llm.callers import NOBODY, Caller
from llm.errors import CapReachedError
from llm.models import CallRecord, DailyUsage, Reservation
from llm.records import expire_records, record_call

pytestmark = pytest.mark.django_db


def record(caller=NOBODY, **fields):
    known = {"purpose": "axes", "model": "local", "request": {}, "reply": "", "seconds": 0.5}
    return record_call(caller, **known | fields)


def usage():
    return dict(DailyUsage.objects.values_list("learner", "calls"))


def travel(monkeypatch, **delta):
    later = timezone.now() + timedelta(**delta)
    monkeypatch.setattr(timezone, "now", lambda: later)


def test_every_try_counts(provider, ask_colour, settings, learner):
    settings.LLM_DAILY_CALLS_PER_LEARNER = 2
    provider.queue("junk", "junk")
    with pytest.raises(CapReachedError, match="your daily limit"):
        ask_colour(Caller(learner.pk))
    assert len(provider.requests) == 2
    assert ask_colour(NOBODY) == "red"


def test_a_call_that_the_site_refuses_costs_the_learner_nothing(settings, learner):
    settings.LLM_DAILY_CALLS_PER_SITE = 1
    caps.spend(Caller(learner.pk), "axes")
    with pytest.raises(CapReachedError, match="This site"):
        caps.spend(Caller(learner.pk), "axes")
    assert usage() == {None: 1, learner.pk: 1}


def test_the_caps_start_afresh_each_day(settings, monkeypatch):
    settings.LLM_DAILY_CALLS_PER_SITE = 1
    caps.spend(NOBODY, "axes")
    travel(monkeypatch, days=1)
    caps.spend(NOBODY, "axes")
    assert [row.calls for row in DailyUsage.objects.all()] == [1, 1]


def test_a_reservation_serves_its_own_subject_and_purpose_once(settings):
    settings.LLM_DAILY_CALLS_PER_SITE = 2
    own = Caller(subject="attempt:1")
    caps.spend_and_reserve(own, "tags")
    for caller, purpose in ((Caller(subject="attempt:2"), "tags"), (own, "axes")):
        with pytest.raises(CapReachedError):
            caps.spend(caller, purpose)
    caps.spend(own, "tags")
    with pytest.raises(CapReachedError):
        caps.spend(own, "tags")


def test_a_release_goes_back_once_to_the_day_that_paid(learner, monkeypatch):
    caller = Caller(learner.pk, "attempt:1")
    caps.spend_and_reserve(caller, "tags")
    travel(monkeypatch, days=1)
    caps.release(caller, "tags")
    caps.release(caller, "tags")
    assert usage() == {None: 1, learner.pk: 1}


def test_records_expire_after_the_set_days(settings, monkeypatch):
    settings.CALL_RECORD_DAYS = 30
    record()
    caps.spend_and_reserve(NOBODY, "tags")
    travel(monkeypatch, days=30, minutes=-1)
    assert expire_records() == 0
    travel(monkeypatch, minutes=2)
    assert expire_records() == 1
    travel(monkeypatch, days=1)
    expire_records()
    assert not any(model.objects.exists() for model in (CallRecord, DailyUsage, Reservation))


def test_deleting_a_learner_takes_their_records_but_not_the_sites_count(learner):
    record(Caller(learner.pk))
    caps.spend_and_reserve(Caller(learner.pk), "tags")
    learner.delete()
    assert (CallRecord.objects.count(), Reservation.objects.count(), usage()) == (0, 0, {None: 2})


def test_the_admin_shows_a_record_as_text_and_cannot_change_it(client, admin_user):
    client.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    message = {"role": "user", "content": "List<Integer> </textarea>"}
    call = record(request={"messages": [message]}, error="Timed out.\nDetail")
    record(request=["not", "a", "chat"])

    def url(action, *args):
        return reverse(f"admin:llm_callrecord_{action}", args=args)

    assert "Timed out." in client.get(url("changelist"), {"outcome": "failed", "q": "axes"}).text
    assert "Timed out." not in client.get(url("changelist"), {"outcome": "accepted"}).text
    assert "List&lt;Integer&gt; &lt;/textarea&gt;" in client.get(url("change", call.pk)).text
    assert "chat" in client.get(url("change", call.pk + 1)).text
    for refused in (url("add"), url("change", call.pk), url("delete", call.pk)):
        assert client.post(refused, {"post": "yes"}).status_code == 403


def test_records_do_not_stop_an_admin_from_deleting_their_learner(rf, admin_user, learner):
    record(Caller(learner.pk))
    request = rf.get("/")
    request.user = admin_user
    _, counts, forbidden, _ = get_deleted_objects([learner], request, admin.site)
    assert counts["call records"] == 1
    assert "call record" not in forbidden
