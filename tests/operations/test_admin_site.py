from django.contrib import admin
from django.contrib.auth.models import Permission

NEVER_WRITTEN = {"AccessLog", "AccessFailureLog"}


def listed(client):
    sections = client.get("/admin/").context["app_list"]
    return {section["name"]: [m["object_name"] for m in section["models"]] for section in sections}


def test_every_list_is_in_a_section(admin_client):
    shown = {name for names in listed(admin_client).values() for name in names}
    assert shown == {model.__name__ for model in admin.site._registry} - NEVER_WRITTEN


def test_staff_see_only_the_sections_that_they_may_use(client, learner):
    learner.is_staff = True
    learner.save()
    learner.user_permissions.add(Permission.objects.get(codename="view_case"))
    client.force_login(learner)
    assert listed(client) == {"Grades": ["Case"], "Operations": ["Heartbeat"]}
