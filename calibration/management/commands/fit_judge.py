import json
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from calibration.labelled import bundled_cases
from calibration.management.base import COULD_NOT_RUN, ReportCommand
from calibration.reports import fit_text
from grading.embedded.heads import WEIGHTS_FILE
from grading.embedded.loading import shared_models
from grading.run_ons import CUES_FILE, bundled_cues


class Command(ReportCommand):
    help = "Refit the embedded judge's weights to the training part of the labelled answers."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            from calibration.fitting.cutter import fit_cues, marked_texts
            from calibration.fitting.fit import Fit
            from calibration.fitting.store import StoredModels
            from calibration.fitting.validation import cross_validated
        except ModuleNotFoundError as error:
            message = f"Fitting needs {error.name}, which `./run test --version` installs."
            raise CommandError(message, returncode=COULD_NOT_RUN) from None
        cases = bundled_cases("train")
        models = StoredModels(shared_models(), Path(settings.MODEL_CACHE) / "fitting.sqlite3")
        cues = fit_cues(marked_texts(cases))
        Path(str(CUES_FILE)).write_text(json.dumps(cues, indent=0, ensure_ascii=False), "utf-8")
        bundled_cues.cache_clear()
        fit = Fit(cases, models)
        Path(str(WEIGHTS_FILE)).write_bytes(fit.run().to_bytes())
        self.show(cross_validated(fit, cases, models), fit_text, options["json"])
