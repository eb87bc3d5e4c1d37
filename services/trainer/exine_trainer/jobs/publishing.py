"""End a job by putting its model in the store."""

from pathlib import Path

from exine.v1 import trainer_pb2 as api
from exine_serving.logs import audit
from exine_serving.manifest import MANIFEST_FILE
from exine_serving.store import ModelStore
from exine_trainer.jobs.ledger import LIVE, Ledger


def publish(store: ModelStore, ledger: Ledger, job_id: int, folder: Path, seconds: float) -> None:
    # Inside the transaction, so that a cancellation comes wholly before or wholly after.
    with ledger.changing(job_id) as job:
        if job.state in LIVE:
            job.model.name = name = job.request.name
            job.model.version = _published_once(store, name, folder)
            job.state, job.stage, job.seconds_used = api.JOB_STATE_SUCCEEDED, "", seconds
            audit(store.home, "publish", f"{name}@{job.model.version}", f"job {job_id}")


def _published_once(store: ModelStore, name: str, folder: Path) -> int:
    """An earlier attempt may have died between publishing and saying so."""
    manifest = (folder / MANIFEST_FILE).read_bytes()
    for version in store.versions(name)[-1:]:
        if (store.locate(name, version)[1] / MANIFEST_FILE).read_bytes() == manifest:
            return version
    return store.publish(name, folder)
