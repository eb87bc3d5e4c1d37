"""Keep the oldest unfinished job running, in a process of its own.

Whoever holds the lock file trains. The worker inherits it, and the system frees it however the
worker ends. So several services can share one ledger, and a job outlives the one that started it.
"""

import fcntl
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from exine.v1 import trainer_pb2 as api
from exine_trainer.jobs.ledger import LIVE, MOST_ATTEMPTS, Ledger


def keep_running(home: Path) -> None:
    """Start or resume a job, unless one is running or none is waiting."""
    ledger = Ledger(home)
    if not ledger.live():
        return
    with (ledger.root / "worker.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return
        for waiting in ledger.live():
            if _admit(ledger, waiting.id):
                _spawn(home, ledger, waiting.id, lock.fileno())
                return


def _admit(ledger: Ledger, job_id: int) -> bool:
    with ledger.changing(job_id) as job:
        if job.state in LIVE and job.attempts >= MOST_ATTEMPTS:
            job.state = api.JOB_STATE_FAILED
            job.error = f"its process died {job.attempts} times: killed, crashed or out of memory"
            shutil.rmtree(ledger.folder(job_id), ignore_errors=True)
        if job.state in LIVE:
            job.state, job.stage = api.JOB_STATE_RUNNING, "resuming" if job.attempts else "starting"
            job.attempts += 1
        return job.state in LIVE


def _spawn(home: Path, ledger: Ledger, job_id: int, lock: int) -> None:
    with (ledger.root / f"{job_id}.log").open("a") as log:
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "exine_trainer.jobs.worker", home, str(job_id), str(lock)],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[lock],
            start_new_session=True,
        )
    threading.Thread(target=worker.wait, daemon=True).start()
