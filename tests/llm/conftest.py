import pytest
from pydantic import BaseModel

from llm.callers import NOBODY
from llm.client import ask
from llm.profiles import Profile
from prompts import Prompt


class Colour(BaseModel):
    name: str


@pytest.fixture
def ask_colour(provider, db):
    provider.respond = lambda request: {"name": "red"}

    def ask_colour(caller=NOBODY, question="Which?", profile=Profile.FAST, **options):
        prompt = Prompt("Name a colour.", question)
        return ask(profile, "colour", prompt, Colour, caller, **options).name

    return ask_colour
