"""The process that trains one job: `python -m exine_trainer.jobs.worker HOME JOB LOCK`."""

import logging
import os
import pkgutil
import shutil
import sqlite3
import sys
import threading
import time
from pathlib import Path

from exine.errors import ExineError
from exine.v1 import trainer_pb2 as api
from exine_serving.manifest import MANIFEST_FILE
from exine_serving.store import ModelStore
from exine_trainer.jobs.ledger import Ledger
from exine_trainer.jobs.supervisor import keep_running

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


def _train(store: ModelStore, ledger: Ledger, job: api.Job, started: float) -> None:
    folder = ledger.folder(job.id) / "model"
    if not (folder / MANIFEST_FILE).exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        folder.with_name("ballast").write_bytes(bytes(_BALLAST_BYTES))
        # Imported here: torch takes seconds to load, and a failure to load it is the job's.
        from exine_trainer.jobs.run import Run

        recipe = pkgutil.resolve_name(f"exine_trainer.{_RECIPES[job.kind, job.request.recipe]}")
        recipe(Run(store, ledger, job.id, started), folder)

    # Inside the transaction, so that a cancellation comes wholly before or wholly after.
    with ledger.changing(job.id) as latest:
        if latest.state == api.JOB_STATE_RUNNING:
            latest.model.name = job.request.name
            latest.model.version = _publish_once(store, job.request.name, folder)
            latest.state, latest.stage = api.JOB_STATE_SUCCEEDED, ""
            latest.seconds_used = job.seconds_used + time.monotonic() - started


def _publish_once(store: ModelStore, name: str, folder: Path) -> int:
    """An earlier attempt may have died between publishing and saying so."""
    manifest = (folder / MANIFEST_FILE).read_bytes()
    for version in store.versions(name)[-1:]:
        if (store.locate(name, version)[1] / MANIFEST_FILE).read_bytes() == manifest:
            return version
    return store.publish(name, folder)


def main(home: Path, job_id: int, lock: int) -> None:
    started = time.monotonic()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("exine_trainer").setLevel(logging.INFO)
    ledger = Ledger(home)
    ending = threading.Lock()

    def end() -> None:
        with ending:
            try:
                shutil.rmtree(ledger.folder(job_id), ignore_errors=True)
                os.close(lock)
                keep_running(home)  # The queue moves on even if no service is running.
            finally:
                os._exit(0)

    def end_when_cancelled() -> None:
        while ledger.get(job_id).state != api.JOB_STATE_CANCELLED:
            time.sleep(0.5)
        end()

    threading.Thread(target=end_when_cancelled, daemon=True).start()
    try:
        _train(ModelStore(home), ledger, ledger.get(job_id), started)
    except Exception as error:
        shutil.rmtree(ledger.folder(job_id), ignore_errors=True)
        logger.exception("job %d failed", job_id)
        is_plain = isinstance(error, ExineError | OSError | sqlite3.Error)
        cause = str(error) if is_plain else f"{type(error).__name__}: {error}"
        with ledger.changing(job_id) as job:
            if job.state == api.JOB_STATE_RUNNING:
                job.state, job.error = api.JOB_STATE_FAILED, cause.partition("\n")[0][:500]
    end()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
