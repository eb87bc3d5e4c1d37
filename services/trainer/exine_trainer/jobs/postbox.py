"""A job's state as a file on the shared volume, for a pod that must not open SQLite."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from google.protobuf import json_format

from exine.files import write_atomically
from exine.v1 import trainer_pb2 as api


class Postbox:
    """The service puts a job there once. After that, only its pod writes."""

    def __init__(self, home: Path) -> None:
        self._root = home / "work"

    def folder(self, job_id: int) -> Path:
        return self._root / str(job_id)

    def ids(self) -> list[int]:
        return [int(file.parent.name) for file in self._root.glob("*/job.json")]

    def get(self, job_id: int) -> api.Job:
        return json_format.Parse((self.folder(job_id) / "job.json").read_bytes(), api.Job())

    def put(self, job: api.Job) -> None:
        self.folder(job.id).mkdir(parents=True, exist_ok=True)
        write_atomically(self.folder(job.id) / "job.json", json_format.MessageToJson(job).encode())

    @contextmanager
    def changing(self, job_id: int) -> Iterator[api.Job]:
        yield (job := self.get(job_id))
        self.put(job)
