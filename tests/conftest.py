from hypothesis import settings

pytest_plugins = [
    "tests.support.judges",
    "tests.support.people",
    "tests.support.provider",
    "tests.support.browser",
]

settings.register_profile("quick", max_examples=60, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")
