"""A browser's view of the editor, a sound rubric, and a provider that plays every drafting role."""

import copy
import re
from html import unescape
from html.parser import HTMLParser

from django.contrib.auth.models import Permission
from django.test import Client
from django.urls import reverse

from authoring.statements import statements
from tests.support.content import EVERYTHING, SNIPPET
from tests.support.judges import saying
from tests.support.people import make_user
from tests.support.provider import axes_reply, sentences_of
from trainer.rubric import SnippetSpec


def _sound():
    data = copy.deepcopy(SNIPPET)
    for item in data["key_points"] + data["depth"]:
        item["also"] = [f"Put casually, {item['id']}.", f"Put exactly, {item['id']}."]
        item["opposites"] = [f"The reverse of {item['id']}.", f"A misreading of {item['id']}."]
    return data | {"reference": dict.fromkeys(("normal", "hardcore"), saying(*EVERYTHING))}


SOUND = _sound()  # passes every check, and the scripted judge gives its references 95


def sound(**changes):
    return SnippetSpec.model_validate(SOUND | changes)


def logged_in(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def staff_with(*codenames, name="curator"):
    user = make_user(name, is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return logged_in(user)


def url(view, *args, of="snippet"):
    return reverse(f"admin:trainer_{of}_{view}", args=args)


class _Inputs(HTMLParser):
    """What a browser would post for some HTML."""

    def __init__(self, html):
        super().__init__()
        self.values, self._open, self._inert = {}, None, False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._inert |= tag == "template"
        if self._inert or "disabled" in given:
            return
        if tag == "input" and (given["type"] != "checkbox" or "checked" in given):
            self.values.setdefault(given["name"], []).append(given.get("value", ""))
        elif tag in ("textarea", "select"):
            self._open = (tag, given["name"])
            self.values[given["name"]] = [""] if tag == "textarea" else []
        elif tag == "option" and self._open:
            chosen = self.values[self._open[1]]
            chosen[:] = [given["value"]] if "selected" in given or not chosen else chosen

    def handle_endtag(self, tag):
        self._inert &= tag != "template"
        if tag in ("textarea", "select"):
            self._open = None

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.values[self._open[1]] = [re.sub(r"\r?\n", "\r\n", data.removeprefix("\n"))]


def inputs(html):
    return _Inputs(html).values


class OpenEditor:
    """The editor in one person's browser."""

    def __init__(self, client, address):
        self.client, self.address = client, address
        self.values, self.panel = inputs(client.get(address).text), ""

    def fill(self, values):
        self.values |= values
        return self

    def press(self, action, **ticked):
        """Whether it went through. If not, `panel` says why."""
        data = self.values | inputs(self.panel) | ticked | {"action": action}
        self.response = self.client.post(self.address, data, headers={"HX-Request": "true"})
        self.panel = self.response.text
        return "HX-Redirect" in self.response

    @property
    def says(self):
        return plain(self.panel)


def plain(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def asked(request):
    """The statements in a checker's request, by id and in order."""
    return dict(re.findall(r"^\[(s\d+)\] (.*)$", request.block("statements"), re.MULTILINE))


def role_of(request):
    marks = {
        "by tracing it": "tracer",
        "to refute them": "sceptic",
        "independent ruling": "arbiter",
    }
    return next((role for mark, role in marks.items() if mark in request.system), None)


class Models:
    """Drafts `SOUND`, and sorts statements rightly except where `doubts` names a role and text."""

    def __init__(self):
        self.rubric = copy.deepcopy(SOUND)
        self.false = {s.text for s in statements(sound()) if not s.true}
        self.doubts = set()
        self.repairs = iter(f"Fresh wording {number}." for number in range(1, 99))

    def doubt(self, text, *roles):
        self.doubts |= {(role, text) for role in roles or ("tracer", "sceptic", "arbiter")}

    def __call__(self, request):
        return getattr(self, request.schema_name)(request)

    def RubricReply(self, request):
        reply = {k: v for k, v in self.rubric.items() if k not in ("code", "language", "reference")}
        for group in ("key_points", "depth"):
            reply[group] = [{"lines": None, "tags": []} | item for item in reply[group]]
        return {"reasoning": "Traced.", "bug": None} | reply

    def VerdictsReply(self, request):
        role = role_of(request)
        return {
            "verdicts": [
                {
                    "id": name,
                    "statement": text,
                    "reasoning": f"The {role}'s own reasoning.",
                    "is_true": (text not in self.false) != ((role, text) in self.doubts),
                }
                for name, text in asked(request).items()
            ]
        }

    def RepairReply(self, request):
        replacements = []
        for wanted in request.blocks("request"):
            text = next(self.repairs)
            if "must be: false" in wanted:
                self.false.add(text)
            name = wanted.split("\n")[0].removeprefix("id: ")
            replacements.append({"id": name, "reasoning": "Traced.", "statement": text})
        return {"replacements": replacements}

    def ReferencesReply(self, request):
        return SOUND["reference"]

    def LaddersReply(self, request):
        counts = {"weak": 0, "regular": 2, "good": 5, "perfect": len(EVERYTHING)}
        rungs = {rung: saying(*EVERYTHING[:count]) for rung, count in counts.items()}
        return {"normal": rungs, "hardcore": rungs}

    def AxesReply(self, request):
        return axes_reply(request, re.findall(r"#(\w+)", " ".join(sentences_of(request).values())))
