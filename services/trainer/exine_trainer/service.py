"""`exine.v1.TrainerService`. It imports no torch: all training happens in a job's own process."""

import asyncio
import importlib.util
import logging
import sqlite3
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from functools import partial

import grpc
from prometheus_client import Gauge

from exine.errors import (
    DamagedModelError,
    InputError,
    LimitError,
    NotFoundError,
    ServiceError,
    StorageError,
)
from exine.v1 import trainer_pb2 as api
from exine.v1.common_pb2 import ModelRef
from exine.v1.trainer_pb2_grpc import add_TrainerServiceServicer_to_server
from exine.wire import CHUNK_BYTES, positive
from exine_serving.access import caller_names
from exine_serving.logs import audit
from exine_serving.manifest import read_manifest
from exine_serving.service import Context, Service, Setup
from exine_trainer import archives
from exine_trainer.datasets import KINDS, StoredDataset, Upload
from exine_trainer.jobs.ledger import LIVE, Ledger
from exine_trainer.jobs.supervisor import keep_running

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.3
_JOBS = Gauge("exine_trainer_jobs", "Jobs, by state.", ["state"])


class TrainerService(Service):
    name = "trainer"
    full_name = "exine.v1.TrainerService"
    restricted = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._store, self._ledger = setup.store, Ledger(setup.store.home)
        self._keep_running: Callable[[], None] = partial(keep_running, setup.store.home)
        if template := setup.options.job_template:
            # Imported here: the client library takes a second to load.
            from exine_trainer.jobs.cluster import Cluster

            self._keep_running = Cluster(setup.store, template).keep_running

    def add_to(self, server: grpc.aio.Server) -> None:
        add_TrainerServiceServicer_to_server(self, server)

    def warm_up(self, model: ModelRef) -> None:
        threading.Thread(target=self._supervise, daemon=True).start()

    async def UploadDataset(
        self, parts: AsyncIterator[api.UploadDatasetRequest], context: Context
    ) -> api.UploadDatasetResponse:
        async with self._call("upload_dataset", context):
            parts = self.patiently(parts)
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
            job = await asyncio.to_thread(self._start, request)
            self._audited(f"start job {job.id}", ModelRef(name=request.name), context)
            return api.StartJobResponse(job=job)

    async def WatchJob(self, request: api.WatchJobRequest, context: Context) -> None:
        async with self._call("watch_job", context):
            sent = None
            while sent is None or sent.state in LIVE:
                if self.stopping:
                    raise ServiceError("the trainer is stopping, and the job goes on; watch again")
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
            return api.PromoteModelResponse(
                model=self._audited("promote", ModelRef(name=name, version=version), context)
            )

    async def RollbackModel(
        self, request: api.RollbackModelRequest, context: Context
    ) -> api.RollbackModelResponse:
        async with self._call("rollback_model", context):
            version = await asyncio.to_thread(self._store.rollback, request.name)
            return api.RollbackModelResponse(
                model=self._audited(
                    "roll back", ModelRef(name=request.name, version=version), context
                )
            )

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
                async for part in self.patiently(parts):
                    name = name or part.name
                    archive.write(part.chunk)
                    if archive.tell() > archives.MAX_BYTES:
                        raise LimitError(f"the archive is over {archives.MAX_BYTES // 10**6} MB")
                version = await asyncio.to_thread(
                    archives.publish_archive, self._store, name, archive
                )
                return api.ImportModelResponse(
                    model=self._audited("import", ModelRef(name=name, version=version), context)
                )

    @asynccontextmanager
    async def _call(self, method: str, context: Context) -> AsyncIterator[None]:
        async with self.answering(method, context):
            try:
                yield
            except (OSError, sqlite3.Error) as error:
                cause = getattr(error, "strerror", None) or error
                raise StorageError(f"the trainer cannot use its store: {cause}") from error

    def _audited(self, action: str, model: ModelRef, context: Context) -> ModelRef:
        name = f"{model.name}@{model.version}" if model.version else model.name
        audit(self._store.home, action, name, next(iter(caller_names(context)), "anonymous"))
        return model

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
        self._look_after_jobs()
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
            self._look_after_jobs()
            time.sleep(1)

    def _look_after_jobs(self) -> None:
        try:
            self._keep_running()
            counts = self._ledger.counts()
        except Exception as error:  # The disk or the cluster may be back in a second.
            logger.error("cannot start or resume a job: %s", error)
            return
        for name, state in api.JobState.items()[1:]:
            _JOBS.labels(name.removeprefix("JOB_STATE_").lower()).set(counts.get(state, 0))
