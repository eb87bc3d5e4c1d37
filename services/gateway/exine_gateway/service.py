"""`exine.v1.GatewayService`"""

import asyncio
import contextvars
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, TypeVar

import grpc

from exine import metrics
from exine.errors import BusyError, InputError
from exine.holography.counting import analyze_hologram
from exine.pipeline import analyze_slide
from exine.remote import RemoteClassifier, RemoteDetector
from exine.result import Result
from exine.services import Services
from exine.settings import Settings
from exine.slides import InMemorySlide
from exine.v1 import gateway_pb2 as api
from exine.v1.gateway_pb2_grpc import add_GatewayServiceServicer_to_server
from exine.wire import image_pixels
from exine_gateway.canvas import Canvas
from exine_gateway.replies import grains_of, summary_of
from exine_gateway.scan import Scan
from exine_serving.holograms import expected_bytes, receive_hologram
from exine_serving.memory import Budget
from exine_serving.service import Context, Service, Setup

Outcome = TypeVar("Outcome")
Job = tuple[RemoteDetector, RemoteClassifier | None, Settings]

_PROGRESS_SECONDS = 0.5
_BYTES_A_HOLOGRAM_BYTE = 4
"""The frame, its picture, and a copy of one of them in transit."""


class GatewayService(Service):
    name = "gateway"
    full_name = "exine.v1.GatewayService"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._services = Services(setup.options.backends, {})
        self._budget = Budget(self.name, setup.options.pixel_memory_gb)
        self._room = setup.options.max_analyses
        # Twice the limit, since an abandoned analysis takes a moment to end.
        self._threads = ThreadPoolExecutor(2 * self._room, "analysis")

    def add_to(self, server: grpc.aio.Server) -> None:
        add_GatewayServiceServicer_to_server(self, server)

    async def AnalyzeField(
        self, request: api.AnalyzeFieldRequest, context: Context
    ) -> api.AnalyzeFieldResponse:
        async with self._admitted("analyze_field", context):
            slide, job = (
                InMemorySlide(image_pixels(request.image)),
                await self._job(request.options),
            )
            result = await self._run(lambda: metrics.observed(lambda: analyze_slide(slide, *job)))
            grains = [grain for batch in grains_of(result) for grain in batch.grains]
            return api.AnalyzeFieldResponse(grains=grains, summary=summary_of(result))

    async def AnalyzeHologram(
        self, messages: AsyncIterator[api.AnalyzeHologramRequest], context: Context
    ) -> None:
        async with self._admitted("analyze_hologram", context):
            parts = self.patiently(messages)
            first = await anext(parts, api.AnalyzeHologramRequest())
            size, job = (
                _BYTES_A_HOLOGRAM_BYTE * expected_bytes(first),
                await self._job(first.options),
            )
            with self._budget.holding(size):
                hologram = await receive_hologram(first, parts)
                result = await self._run(
                    lambda: metrics.observed(
                        lambda: analyze_hologram(hologram, self._services.registration(), *job)
                    )
                )
            for grains in grains_of(result):
                await context.write(api.AnalyzeHologramResponse(grains=grains))
            await context.write(api.AnalyzeHologramResponse(summary=summary_of(result)))

    async def AnalyzeScan(
        self, messages: AsyncIterator[api.AnalyzeScanRequest], context: Context
    ) -> None:
        async with self._admitted("analyze_scan", context):
            parts = self.patiently(messages)
            first = await anext(parts, api.AnalyzeScanRequest())
            if not first.HasField("header"):
                raise InputError("the first message must be the header")
            scan = Scan(Canvas(first.header.regions, self._budget))
            job = await self._job(first.header.options)
            analysis = self._run(lambda: metrics.observed(lambda: _analyzed(scan, job)))
            reading = asyncio.create_task(_read(parts, scan))
            try:
                await _report_until_done({analysis, reading}, scan, context)
            finally:
                reading.cancel()
                analysis.cancel()
                scan.abandon()
            for grains in grains_of(analysis.result(), scan.canvas.origin):
                await context.write(api.AnalyzeScanResponse(grains=grains))
            await context.write(api.AnalyzeScanResponse(summary=summary_of(analysis.result())))

    @asynccontextmanager
    async def _admitted(self, method: str, context: Context) -> AsyncIterator[None]:
        async with self.answering(method, context):
            if not self._room:
                raise BusyError("the gateway is running all the analyses that it may; try again")
            self._room -= 1
            try:
                yield
            finally:
                self._room += 1

    async def _job(self, options: api.AnalysisOptions) -> Job:
        """Pins both models' versions for the whole analysis."""
        numbers = ("microns_per_pixel", "grain_px", "min_score")
        mpp, grain_px, min_score = (
            getattr(options, n) if options.HasField(n) else None for n in numbers
        )
        settings, services = Settings(mpp, grain_px, min_score), self._services
        return await self._run(
            lambda: (
                services.detector(options.detector),
                services.classifier(options.classifier),
                settings,
            )
        )

    def _run(self, work: Callable[[], Outcome]) -> asyncio.Future[Outcome]:
        return asyncio.wrap_future(self._threads.submit(contextvars.copy_context().run, work))


def _analyzed(scan: Scan, job: Job) -> Result:
    result = analyze_slide(scan, *job)
    if gap := scan.canvas.first_gap():
        problem = "part of a declared region was never sent, as at x={}, y={}".format(*gap)
        return replace(result, problems=(problem, *result.problems))
    return result


async def _read(parts: AsyncIterator[api.AnalyzeScanRequest], scan: Scan) -> None:
    async for part in parts:
        if not part.HasField("tile"):
            raise InputError("every message after the header must be a tile")
        try:
            pixels = image_pixels(part.tile.image)
        except InputError as error:
            raise InputError(f"the tile at x={part.tile.x}, y={part.tile.y}: {error}") from error
        # Off the event loop, which must stay free to answer health checks.
        await asyncio.to_thread(scan.add, part.tile.x, part.tile.y, pixels)
        # While nothing is read, gRPC's flow control holds the sender back.
        while not scan.wants_pixels:  # noqa: ASYNC110 (the other side is a thread)
            await asyncio.sleep(0.01)
    scan.end()


async def _report_until_done(tasks: set[asyncio.Future[Any]], scan: Scan, context: Context) -> None:
    """Raises the first error of any."""
    sent = None
    while tasks:
        progress = api.ScanProgress(received=scan.received, analyzed=scan.analyzed)
        if progress != sent:
            await context.write(api.AnalyzeScanResponse(progress=(sent := progress)))
        done, tasks = await asyncio.wait(
            tasks, timeout=_PROGRESS_SECONDS, return_when=asyncio.FIRST_EXCEPTION
        )
        for task in done:
            task.result()
