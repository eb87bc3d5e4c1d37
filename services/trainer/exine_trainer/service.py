"""`exine.v1.TrainerService`. It imports no torch: all training happens in a job's own process."""

import asyncio
import importlib.util
import logging
import sqlite3
import tempfile
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

import grpc

from exine.errors import (
    DamagedModelError,
    ExineError,
    InputError,
    LimitError,
    NotFoundError,
    StorageError,
)
from exine.v1 import trainer_pb2 as api
from exine.v1.common_pb2 import ModelRef
from exine.v1.trainer_pb2_grpc import add_TrainerServiceServicer_to_server
from exine.wire import CHUNK_BYTES, positive
from exine_serving.loaded import Loader
from exine_serving.manifest import read_manifest
from exine_serving.service import Context, Service
from exine_serving.store import ModelStore
from exine_trainer import archives
from exine_trainer.datasets import KINDS, StoredDataset, Upload
from exine_trainer.jobs.ledger import LIVE, Ledger
from exine_trainer.jobs.supervisor import keep_running

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.3


class TrainerService(Service):
    name = "trainer"
    full_name = "exine.v1.TrainerService"

    def __init__(self, store: ModelStore, _: Loader) -> None:
        self._store = store
        self._ledger = Ledger(store.home)

    def add_to(self, server: grpc.aio.Server) -> None:
        add_TrainerServiceServicer_to_server(self, server)

    def warm_up(self, model: ModelRef) -> None:
        threading.Thread(target=self._supervise, daemon=True).start()

    async def UploadDataset(
        self, parts: AsyncIterator[api.UploadDatasetRequest], context: Context
    ) -> api.UploadDatasetResponse:
        async with self._call("upload_dataset", context):
            parts = aiter(parts)
            first = await anext(parts, api.UploadDatasetRequest())
            with closing(Upload(self._store.home, first.header)) as upload:
                async for part in parts:
                    await asyncio.to_thread(upload.add, part.sample)
                return api.UploadDatasetResponse(dataset_id=await asyncio.to_thread(upload.finish))

    async def CheckJob(
        self, request: api.CheckJobRequest, context: Context
    ) -> api.CheckJobResponse:
        async with self._call("check_job", context):
            if request.kind not in KINDS:
                raise InputError("say which kind of model it is")
            await asyncio.to_thread(self._check, KINDS[request.kind], request)
            return api.CheckJobResponse()

    async def StartJob(
        self, request: api.StartJobRequest, context: Context
    ) -> api.StartJobResponse:
        async with self._call("start_job", context):
            return api.StartJobResponse(job=await asyncio.to_thread(self._start, request))

    async def WatchJob(self, request: api.WatchJobRequest, context: Context) -> None:
        async with self._call("watch_job", context):
            sent = None
            while sent is None or sent.state in LIVE:
                job = await asyncio.to_thread(self._ledger.get, request.id)
                if job == sent:
                    await asyncio.sleep(_POLL_SECONDS)
                else:
                    await context.write(api.WatchJobResponse(job=(sent := job)))

    async def CancelJob(
        self, request: api.CancelJobRequest, context: Context
    ) -> api.CancelJobResponse:
        async with self._call("cancel_job", context):
            return api.CancelJobResponse(job=await asyncio.to_thread(self._cancel, request.id))

    async def ListJobs(self, _: api.ListJobsRequest, context: Context) -> api.ListJobsResponse:
        async with self._call("list_jobs", context):
            await asyncio.to_thread(keep_running, self._store.home)
            return api.ListJobsResponse(jobs=await asyncio.to_thread(self._ledger.latest, 1000))

    async def ListModels(
        self, request: api.ListModelsRequest, context: Context
    ) -> api.ListModelsResponse:
        async with self._call("list_models", context):
            return api.ListModelsResponse(
                versions=await asyncio.to_thread(self._list, request.name)
            )

    async def PromoteModel(
        self, request: api.PromoteModelRequest, context: Context
    ) -> api.PromoteModelResponse:
        async with self._call("promote_model", context):
            name = request.model.name
            version = await asyncio.to_thread(self._store.promote, name, request.model.version)
            return api.PromoteModelResponse(model=ModelRef(name=name, version=version))

    async def RollbackModel(
        self, request: api.RollbackModelRequest, context: Context
    ) -> api.RollbackModelResponse:
        async with self._call("rollback_model", context):
            version = await asyncio.to_thread(self._store.rollback, request.name)
            return api.RollbackModelResponse(model=ModelRef(name=request.name, version=version))

    async def ExportModel(self, request: api.ExportModelRequest, context: Context) -> None:
        async with self._call("export_model", context):
            with tempfile.TemporaryFile() as archive:
                _, folder = self._store.locate(request.model.name, request.model.version)
                await asyncio.to_thread(archives.pack, folder, archive)
                archive.seek(0)
                while chunk := archive.read(CHUNK_BYTES):
                    await context.write(api.ExportModelResponse(chunk=chunk))

    async def ImportModel(
        self, parts: AsyncIterator[api.ImportModelRequest], context: Context
    ) -> api.ImportModelResponse:
        async with self._call("import_model", context):
            with tempfile.TemporaryFile() as archive:
                name = ""
                async for part in parts:
                    name = name or part.name
                    archive.write(part.chunk)
                    if archive.tell() > archives.MAX_BYTES:
                        raise LimitError(f"the archive is over {archives.MAX_BYTES // 10**6} MB")
                version = await asyncio.to_thread(
                    archives.publish_archive, self._store, name, archive
                )
                return api.ImportModelResponse(model=ModelRef(name=name, version=version))

    @asynccontextmanager
    async def _call(self, method: str, context: Context) -> AsyncIterator[None]:
        async with self.answering(method, context):
            try:
                yield
            except (OSError, sqlite3.Error) as error:
                cause = getattr(error, "strerror", None) or error
                raise StorageError(f"the trainer cannot use its store: {cause}") from error

    def _check(self, kind: str, request: api.CheckJobRequest | api.StartJobRequest) -> None:
        if not importlib.util.find_spec("ultralytics"):
            raise InputError(
                "the trainer has no torch; run pip install '.[train]' in exine's folder"
            )
        self._store.require_publishable(request.name, kind)
        if not (name := request.start.name):
            return
        start = read_manifest(self._store.locate(name, request.start.version)[1])
        if start.kind != kind:
            raise NotFoundError(f"a {kind} cannot start from {name}, which is not one")
        is_paper = request.recipe == api.RECIPE_PAPER or start.recipe.get("name") == "paper"
        if kind == "classifier" and is_paper:
            raise InputError("the paper's classifier starts from ImageNet, and none starts from it")

    def _start(self, request: api.StartJobRequest) -> api.Job:
        positive("seconds", request.seconds)
        if request.recipe not in api.Recipe.values():
            raise InputError(f"{request.recipe} is not a known recipe")
        kind = StoredDataset(self._store.home, request.dataset_id).kind
        self._check(kind, request)
        if request.start.name:  # Pinned now, so that a resumed job starts from the same weights.
            request.start.version, _ = self._store.locate(request.start.name, request.start.version)
        number = next(number for number, text in KINDS.items() if text == kind)
        job = self._ledger.add(api.Job(request=request, kind=number, state=api.JOB_STATE_QUEUED))
        keep_running(self._store.home)
        return job

    def _cancel(self, job_id: int) -> api.Job:
        with self._ledger.changing(job_id) as job:
            if job.state in LIVE:
                job.state = api.JOB_STATE_CANCELLED
        return job

    def _list(self, only: str) -> list[api.ModelVersion]:
        listed = []
        for name in [only] if only else self._store.names():
            current, _ = self._store.locate(name)
            for version in self._store.versions(name):
                ref = ModelRef(name=name, version=version)
                listed.append(api.ModelVersion(model=ref, current=version == current))
                try:
                    manifest = read_manifest(self._store.locate(name, version)[1])
                    listed[-1].manifest_json = manifest.model_dump_json(indent=2)
                except DamagedModelError as error:
                    listed[-1].error = str(error)
        return listed

    def _supervise(self) -> None:
        while True:
            try:
                keep_running(self._store.home)
            except (OSError, sqlite3.Error, ExineError) as error:
                logger.error("cannot start or resume a job: %s", error)
            time.sleep(1)
