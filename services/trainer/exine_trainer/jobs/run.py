"""What a recipe is given: its data, its time, and a way to report."""

import time
from collections.abc import Callable, Mapping

from exine_serving.manifest import WEIGHTS_FILE, read_manifest, verified
from exine_serving.store import ModelStore
from exine_trainer.datasets import StoredDataset
from exine_trainer.fitting import Supervision
from exine_trainer.jobs.ledger import Ledger
from exine_trainer.jobs.postbox import Postbox


class Run:
    """One attempt at a job, which began at the monotonic time `started`."""

    def __init__(
        self, store: ModelStore, ledger: Ledger | Postbox, job_id: int, started: float
    ) -> None:
        job = ledger.get(job_id)
        self.store = store
        self.seed, self.seconds = job.request.seed, job.request.seconds
        self.dataset = StoredDataset(store.home, job.request.dataset_id)
        self.provenance: dict[str, object] = {"job": job_id}
        self.folder = ledger.folder(job_id)
        self.start = None
        if name := job.request.start.name:
            version, self.start = store.locate(name, job.request.start.version)
            verified(self.start, read_manifest(self.start), WEIGHTS_FILE)
            self.provenance["start"] = f"{name}@{version}"
        self._ledger, self._job_id = ledger, job_id
        self._began = started - job.seconds_used

    def seconds_left(self) -> float:
        return self.seconds - (time.monotonic() - self._began)

    def report(self, stage: str, epoch: float = 0, scores: Mapping[str, float] = {}) -> None:
        with self._ledger.changing(self._job_id) as job:
            job.stage, job.epoch = stage, epoch or job.epoch
            job.scores.update(scores)
            job.seconds_used = time.monotonic() - self._began

    def note(self, text: str) -> None:
        with self._ledger.changing(self._job_id) as job:
            if text not in job.notes:
                job.notes.append(text)

    def supervision(
        self,
        stage: str,
        seconds: float,
        epochs_a_step: float,
        score: Callable[[], dict[str, float]],
    ) -> Supervision:
        """For a training of `seconds`, which reports, checkpoints and resumes."""

        def report(step: int, loss: float) -> None:
            self.report(stage, step * epochs_a_step, {"loss": loss, **score()})

        self.report(stage)
        checkpoint = self.folder / f"{stage}.safetensors"
        return Supervision(seconds, checkpoint, report, min(max(seconds / 20, 2), 30))
