import json

import pytest
from django.apps import apps
from django.db.models import CASCADE
from django.test import Client

from accounts.models import User
from accounts.tokens import issue_token
from appeals.opening import appeal
from llm.callers import Caller
from llm.records import record_call
from operations.takeout import SECTIONS
from practice.exercises import reveal, take_hint
from tests.support.content import SNIPPET
from tests.support.judges import saying
from tests.support.people import PASSWORD, attempt

MODELS = apps.get_models(include_auto_created=True)
WITH_OWN_WRITER = {"accounts.User", "trainer.Attempt", "trainer.Grade"}
LEFT_OUT = {
    # Sums and copies of what is exported.
    *("analytics.Measure", "analytics.Month", "analytics.Summary"),
    *("gamification.Balance", "gamification.Progress", "gamification.RoundMarks"),
    # Staff's work, and the site's bookkeeping.
    *("appeals.Opinion", "appeals.Regrade", "admin.LogEntry", "llm.Reservation"),
    *("accounts.User_groups", "accounts.User_user_permissions", "trainer.Exercise_tag_versions"),
}


def belonging_to(owner):
    """The model, and each whose rows are deleted with its own."""
    found = {owner}
    for model in MODELS:
        for field in model._meta.concrete_fields:
            if field.related_model is owner and field.remote_field.on_delete is CASCADE:
                found |= belonging_to(model)
    return found


def live_a_little(user):
    made = attempt(user, f"{saying('purpose')} Писав {user.username}.")
    take_hint(made.exercise)
    appeal(made, f"{user.username} objects")
    issue_token(user, f"{user.username}'s script")
    caller = Caller(user.pk, f"attempt:{made.pk}")
    record_call(caller, purpose="axes", model="m", request=SNIPPET, reply="seed", seconds=1)
    Client().post("/login/", {"username": user.username, "password": "wrong"})
    return made


def exported(site):
    return b"".join(site.get("/account/data/export.json").streaming_content).decode()


def everything():
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values()) for model in MODELS
    }


def test_no_table_of_a_learners_is_forgotten():
    written = {section.model._meta.label for section in SECTIONS} | WITH_OWN_WRITER
    assert {model._meta.label for model in belonging_to(User)} == written | LEFT_OUT


def test_the_export_holds_ones_own_data_and_nobody_elses(site, learner, stranger, snippet, judge):
    made = live_a_little(learner)
    live_a_little(stranger)
    text = exported(site)
    data = json.loads(text)
    assert data["account"]["username"] == "learner"
    assert [row["answer"] for row in data["attempts"]] == [made.answer]
    assert [row["total"] for row in data["grades"]] == [made.grade.total]
    for name in ("appeals", "api_tokens", "failed_logins", "reviews", "exercises"):
        assert len(data[name]) == 1, name
    assert {call["subject"] for call in data["model_calls"]} == {f"attempt:{made.pk}"}
    assert data["xp"][0]["amount"] > 0
    for secret in ("stranger", learner.password, learner.tokens.get().digest):
        assert secret not in text


def test_the_export_names_a_snippet_only_once_it_is_revealed(site, learner, snippet, judge):
    made = live_a_little(learner)
    hidden = [SNIPPET["title"], SNIPPET["key_points"][1]["text"], '"seed"']
    assert not any(words in exported(site) for words in [*hidden, '"largest"'])
    reveal(made.exercise)
    assert all(words in exported(site) for words in hidden)


def test_a_history_longer_than_a_batch_is_exported_whole(
    site, learner, snippet, judge, monkeypatch
):
    monkeypatch.setattr("operations.takeout.BATCH", 2)
    ids = [attempt(learner, f"Answer {number}.").pk for number in range(5)]
    assert [row["attempt"] for row in json.loads(exported(site))["grades"]] == ids


def test_deleting_needs_the_password(site):
    assert "Nothing was deleted" in site.post("/account/data/", {"password": "wrong"}).text
    assert User.objects.exists()


@pytest.mark.parametrize("by", ["self", "staff"])
def test_deleting_leaves_the_database_as_if_they_had_never_come(
    by, client, staff, stranger, snippet, judge
):
    live_a_little(stranger)
    client.force_login(staff, "django.contrib.auth.backends.ModelBackend")
    before = everything()
    leaver = User.objects.create_user("leaver", password=PASSWORD)
    live_a_little(leaver)
    if by == "self":
        own = Client()
        own.force_login(leaver, "django.contrib.auth.backends.ModelBackend")
        assert own.post("/account/data/", {"password": PASSWORD}).url == "/"
    else:
        client.post(f"/admin/accounts/user/{leaver.pk}/delete/", {"post": "yes"})
    assert everything() == before
