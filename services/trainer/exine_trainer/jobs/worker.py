"""The process that trains one job: `python -m exine_trainer.jobs.worker HOME JOB LOCK`."""

import fcntl
import os
import shutil
import sys
import threading
import time
from pathlib import Path

from exine.v1 import trainer_pb2 as api
from exine_serving.logs import log_as_json
from exine_serving.store import ModelStore
from exine_trainer.jobs.attempt import failing_with_cause, trained
from exine_trainer.jobs.ledger import Ledger
from exine_trainer.jobs.publishing import publish
from exine_trainer.jobs.supervisor import keep_running


def main(home: Path, job_id: int, lock: int) -> None:
    started = time.monotonic()
    log_as_json()
    ledger = Ledger(home)
    ending = threading.Lock()

    def end() -> None:
        with ending:
            try:
                shutil.rmtree(ledger.folder(job_id), ignore_errors=True)
                # Not just closed: on a GPU, the processes that load its data hold it too.
                fcntl.flock(lock, fcntl.LOCK_UN)
                keep_running(home)  # The queue moves on even if no service is running.
            finally:
                os._exit(0)

    def end_when_cancelled() -> None:
        while ledger.get(job_id).state != api.JOB_STATE_CANCELLED:
            time.sleep(0.5)
        end()

    threading.Thread(target=end_when_cancelled, daemon=True).start()
    with failing_with_cause(ledger, job_id):
        store, job = ModelStore(home), ledger.get(job_id)
        folder = trained(store, ledger, job, started)
        publish(store, ledger, job_id, folder, job.seconds_used + time.monotonic() - started)
    end()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
