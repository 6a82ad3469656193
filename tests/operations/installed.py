"""Install Readback as a user would, and have it serve, grade and analyse outside the checkout.

python -m tests.operations.installed [wheel | git]

It downloads packages, so it is not part of the suite. `git` installs the last commit.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from tests.support.processes import Site
from tests.support.scratch import ROOT
from tests.support.services import wait_until

ANSWER = "It retries a failing call, and the wait between tries doubles each time."


def install(source, folder):
    """Into a new environment, so that a dependency that is not declared is missed."""
    venv.create(folder / "venv", with_pip=True)
    pip = [folder / "venv/bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        [package] = folder.glob("*.whl")
    pinned = ["--constraint", ROOT / "requirements.txt"]
    subprocess.run([*pip, "install", "--no-compile", *pinned, package], check=True, cwd=folder)
    return folder / "venv/bin/readback"


def try_out(site):
    request = json.dumps({"snippet": "retry-backoff", "answer": ANSWER})
    assert json.loads(site.run("grade", "--jsonl", input=request).stdout)["total"] > 0
    site.serve()
    [learner] = site.learners(1, is_staff=True, is_superuser=True)
    attempt = learner.submit(learner.start(), ANSWER)
    assert (attempt["grade"]["judge"], attempt["xp"] > 0) == ("embedded", True), attempt

    learner.log_in()
    pages = [f"/attempts/{attempt['id']}/", "/dashboard/normal/", "/api/v1/docs/", "/operations/"]
    for path in [*pages, "/admin/trainer/snippet/add/"]:
        page = learner.get(path)
        assert page.status_code == 200, path
        for asset in re.findall(r'"(/static/[^"]+)"', page.text):
            assert learner.get(asset).status_code == 200, asset

    site.run("demo", "--learners", 1, "--attempts", 80)
    token = site.run("issue_token", "demo1").stdout.strip()
    learner.headers["Authorization"] = f"Bearer {token}"
    learner.post("analyses/", json={"mode": "normal"})
    wait_until(
        lambda: [a["status"] for a in learner.get("analyses/").json()["results"][:1]] == ["done"],
        "the worker's analysis",
    )


def main(source="wheel"):
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory(prefix="readback-installed-") as folder:
        readback = install(source, Path(folder))
        with Site([readback], cwd=folder, PYTHONDONTWRITEBYTECODE="") as site:
            try_out(site)
    print(f"The {source} install serves, grades and analyses outside the checkout.")


if __name__ == "__main__":
    main(*sys.argv[1:])
