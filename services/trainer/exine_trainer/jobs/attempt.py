"""One attempt at training a job, wherever it runs."""

import logging
import pkgutil
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from exine.errors import ExineError
from exine.v1 import trainer_pb2 as api
from exine_serving.manifest import MANIFEST_FILE
from exine_serving.store import ModelStore
from exine_trainer.jobs.ledger import Ledger
from exine_trainer.jobs.postbox import Postbox

logger = logging.getLogger(__name__)

# Freed when a job fails, so that there is room to record that the disk is full.
_BALLAST_BYTES = 200_000
_RECIPES = {
    (api.MODEL_KIND_DETECTOR, api.RECIPE_UNSPECIFIED): "detector.recipe:train_default_detector",
    (api.MODEL_KIND_DETECTOR, api.RECIPE_PAPER): "detector.paper:train_paper_detector",
    (
        api.MODEL_KIND_CLASSIFIER,
        api.RECIPE_UNSPECIFIED,
    ): "classifier.recipe:train_default_classifier",
    (api.MODEL_KIND_CLASSIFIER, api.RECIPE_PAPER): "classifier.paper:train_paper_classifier",
}


def trained(store: ModelStore, records: Ledger | Postbox, job: api.Job, started: float) -> Path:
    """The folder of the finished model. An earlier attempt may have left it."""
    folder = records.folder(job.id) / "model"
    if not (folder / MANIFEST_FILE).exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        folder.with_name("ballast").write_bytes(bytes(_BALLAST_BYTES))
        # Imported here: torch takes seconds to load, and a failure to load it is the job's.
        from exine_trainer.jobs.run import Run

        recipe = pkgutil.resolve_name(f"exine_trainer.{_RECIPES[job.kind, job.request.recipe]}")
        recipe(Run(store, records, job.id, started), folder)
    return folder


@contextmanager
def failing_with_cause(records: Ledger | Postbox, job_id: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        (records.folder(job_id) / "ballast").unlink(missing_ok=True)
        shutil.rmtree(records.folder(job_id) / "model", ignore_errors=True)
        logger.exception("job %d failed", job_id)
        is_plain = isinstance(error, ExineError | OSError | sqlite3.Error)
        cause = str(error) if is_plain else f"{type(error).__name__}: {error}"
        with records.changing(job_id) as job:
            if job.state == api.JOB_STATE_RUNNING:
                job.state, job.error = api.JOB_STATE_FAILED, cause.partition("\n")[0][:500]
