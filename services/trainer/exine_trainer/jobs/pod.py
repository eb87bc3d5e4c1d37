"""The process in a Kubernetes Job's pod: `python -m exine_trainer.jobs.pod JOB`."""

import sys
import time

from exine.v1 import trainer_pb2 as api
from exine_serving.logs import log_as_json
from exine_serving.store import ModelStore
from exine_trainer.jobs.attempt import failing_with_cause, trained
from exine_trainer.jobs.postbox import Postbox


def main(job_id: int) -> None:
    """An error is reported, and ends the pod well. Kubernetes starts it again only if it dies."""
    started, store = time.monotonic(), ModelStore()
    log_as_json()
    postbox = Postbox(store.home)
    with postbox.changing(job_id) as job:
        job.state, job.stage = api.JOB_STATE_RUNNING, "resuming" if job.attempts else "starting"
        job.attempts += 1
    with failing_with_cause(postbox, job_id):
        trained(store, postbox, job, started)


if __name__ == "__main__":
    main(int(sys.argv[1]))
