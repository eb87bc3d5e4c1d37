"""The client of the trainer service."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Self

from exine.connection import Connection
from exine.embedded import EmbeddedServices
from exine.files import write_atomically
from exine.v1 import trainer_pb2 as api
from exine.v1.common_pb2 import ModelRef
from exine.v1.trainer_pb2_grpc import TrainerServiceStub
from exine.wire import CHUNK_BYTES, model_ref


class Trainer:
    """Calls the trainer at `server`, or starts one here. Jobs go on after it is closed."""

    def __init__(self, server: str | None = None) -> None:
        self._server = server
        self._resources = ExitStack()
        if not server:
            self._embedded = EmbeddedServices({"trainer": ""})
            self._resources.callback(self._embedded.close)

    @cached_property
    def _connection(self) -> Connection:
        connection = Connection("trainer", self._server or self._embedded.address())
        self._resources.callback(connection.close)
        return connection

    @cached_property
    def _stub(self) -> Any:
        return TrainerServiceStub(self._connection.channel)

    def upload(self, header: api.DatasetHeader, samples: Iterable[api.Sample]) -> str:
        parts = (api.UploadDatasetRequest(sample=sample) for sample in samples)
        first = api.UploadDatasetRequest(header=header)
        return self._connection.send(self._stub.UploadDataset, chain([first], parts)).dataset_id

    def start(self, request: api.StartJobRequest) -> api.Job:
        return self._connection.call(self._stub.StartJob, request, repeatable=False).job

    def check(self, request: api.CheckJobRequest) -> None:
        """Raise what `start` would raise about this, before any data is prepared."""
        self._connection.call(self._stub.CheckJob, request)

    def watch(self, job_id: int) -> Iterator[api.Job]:
        request = api.WatchJobRequest(id=job_id)
        return (reply.job for reply in self._connection.receive(self._stub.WatchJob, request))

    def cancel(self, job_id: int) -> api.Job:
        return self._connection.call(self._stub.CancelJob, api.CancelJobRequest(id=job_id)).job

    def jobs(self) -> list[api.Job]:
        return list(self._connection.call(self._stub.ListJobs, api.ListJobsRequest()).jobs)

    def models(self, name: str = "") -> list[api.ModelVersion]:
        request = api.ListModelsRequest(name=name)
        return list(self._connection.call(self._stub.ListModels, request).versions)

    def promote(self, model: str) -> ModelRef:
        request = api.PromoteModelRequest(model=model_ref(model))
        return self._connection.call(self._stub.PromoteModel, request).model

    def rollback(self, name: str) -> ModelRef:
        request = api.RollbackModelRequest(name=name)
        return self._connection.call(self._stub.RollbackModel, request, repeatable=False).model

    def export_model(self, model: str, archive: Path) -> None:
        request = api.ExportModelRequest(model=model_ref(model))
        replies = self._connection.receive(self._stub.ExportModel, request)
        write_atomically(archive, b"".join(reply.chunk for reply in replies))

    def import_model(self, archive: Path, name: str) -> ModelRef:
        with archive.open("rb") as file:
            chunks = iter(lambda: file.read(CHUNK_BYTES), b"")
            parts = (api.ImportModelRequest(name=name, chunk=chunk) for chunk in chunks)
            return self._connection.send(self._stub.ImportModel, parts).model

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()
