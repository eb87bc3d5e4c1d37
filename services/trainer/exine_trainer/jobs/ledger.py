"""The state of every job, in SQLite. The service and each job's process share it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from google.protobuf import json_format

from exine.errors import DamagedModelError, NotFoundError
from exine.v1 import trainer_pb2 as api

FORMAT_VERSION = 1
MOST_ATTEMPTS = 3
LIVE = (api.JOB_STATE_QUEUED, api.JOB_STATE_RUNNING)


class Ledger:
    def __init__(self, home: Path) -> None:
        self.root = home / "jobs"
        self._path = self.root / "jobs.sqlite"

    def folder(self, job_id: int) -> Path:
        """The job's scratch folder, which is removed when it ends."""
        return self.root / str(job_id)

    def add(self, job: api.Job) -> api.Job:
        self.root.mkdir(parents=True, exist_ok=True)
        with self._connected() as database:
            database.execute("BEGIN IMMEDIATE")
            database.execute(
                "CREATE TABLE IF NOT EXISTS jobs (id INTEGER PRIMARY KEY, state INTEGER, job TEXT)"
            )
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            job.id = database.execute("SELECT coalesce(max(id), 0) + 1 FROM jobs").fetchone()[0]
            _store(database, job)
        return job

    def get(self, job_id: int) -> api.Job:
        if not (jobs := self._select("WHERE id = ?", job_id)):
            raise NotFoundError(f"there is no job {job_id}")
        return jobs[0]

    def latest(self, count: int) -> list[api.Job]:
        return self._select("ORDER BY id DESC LIMIT ?", count)[::-1]

    def live(self) -> list[api.Job]:
        return self._select("WHERE state IN (?, ?) ORDER BY id", *LIVE)

    def counts(self) -> dict[int, int]:
        """The number of jobs in each state."""
        if not self._path.exists():
            return {}
        with self._connected() as database:
            query = "SELECT state, count(*) FROM jobs GROUP BY state"
            return dict(database.execute(query)) if _version(database) else {}

    @contextmanager
    def changing(self, job_id: int) -> Iterator[api.Job]:
        """The job, which nobody else can change until the block ends and stores it."""
        self.get(job_id)
        with self._connected() as database:
            database.execute("BEGIN IMMEDIATE")
            (job,) = _load(database, "WHERE id = ?", job_id)
            yield job
            _store(database, job)

    def _select(self, clause: str, *values: int) -> list[api.Job]:
        if not self._path.exists():
            return []
        with self._connected() as database:
            return _load(database, clause, *values)

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path, timeout=60)) as database, database:
            if _version(database) > FORMAT_VERSION:
                raise DamagedModelError("the job database is from a newer release; upgrade exine")
            yield database


def _version(database: sqlite3.Connection) -> int:
    return database.execute("PRAGMA user_version").fetchone()[0]


def _load(database: sqlite3.Connection, clause: str, *values: int) -> list[api.Job]:
    rows = database.execute(f"SELECT job FROM jobs {clause}", values) if _version(database) else []
    return [json_format.Parse(text, api.Job()) for (text,) in rows]


def _store(database: sqlite3.Connection, job: api.Job) -> None:
    row = (job.id, job.state, json_format.MessageToJson(job))
    database.execute("REPLACE INTO jobs VALUES (?, ?, ?)", row)
