"""schemathesis against our own API, on loopback. FUZZ_EXAMPLES and FUZZ_SEED vary the run."""

import os
import subprocess

from accounts.tokens import issue_token
from ledger.models import Analysis
from tests.support.judges import saying
from tests.support.people import attempt
from tests.support.processes import BIN

# Ids that exist, so that requests get past the look-up.
OWN_OBJECT = """
[[operations]]
include-path-regex = "/{kind}/."
parameters = {{ id = {pk} }}
"""


def test_no_request_is_a_server_error(live_server, settings, tmp_path, learner, snippet, judge):
    settings.ATTEMPTS_PER_MINUTE = 10**6
    made = attempt(learner, saying("purpose"))
    analysis = Analysis.objects.create(learner=learner, mode="normal", number=1, status="failed")
    own = {"attempts": made.pk, "exercises": made.exercise_id, "analyses": analysis.pk}
    config = "".join(OWN_OBJECT.format(kind=kind, pk=pk) for kind, pk in own.items())
    (tmp_path / "schemathesis.toml").write_text(config)
    command = [BIN / "schemathesis", "run", f"{live_server.url}/api/v1/schema/", "--no-color"]
    command += [f"--header=Authorization: Bearer {issue_token(learner, 'fuzzing')}"]
    command += ["--checks=not_a_server_error", "--phases=coverage,fuzzing", "--request-timeout=60"]
    command += [f"--max-examples={os.getenv('FUZZ_EXAMPLES', 10)}", "--suppress-health-check=all"]
    command += [f"--seed={os.getenv('FUZZ_SEED', 1)}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    print(done.stdout, done.stderr)
    assert done.returncode == 0
    assert made.exercise.attempts.count() > 1
