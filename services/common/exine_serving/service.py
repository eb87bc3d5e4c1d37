"""The base of each service: it runs work off the event loop, and turns errors into statuses."""

import asyncio
import logging
import re
import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

import grpc

from exine.connection import REQUEST_ID_KEY
from exine.cores import usable_cores
from exine.errors import RefusedError, StalledError
from exine.metrics import REQUEST_ID
from exine.v1.common_pb2 import Error, ModelRef
from exine.wire import STATUS_OF_ERROR
from exine_serving import metrics
from exine_serving.access import caller_names
from exine_serving.options import Options
from exine_serving.store import ModelStore

logger = logging.getLogger(__name__)

Request = TypeVar("Request")
Reply = TypeVar("Reply")
Context = grpc.aio.ServicerContext[Any, Any]

WORKERS = usable_cores()
"""How many inferences run at once. Each has one core, which gives the most throughput."""

# Any other id is replaced, since a caller might put a file's name there.
_REQUEST_ID = re.compile("[0-9a-fA-F-]{8,64}")

# One pool for the process, so that services in it do not fight over the cores.
POOL = ThreadPoolExecutor(WORKERS, "inference")
metrics.QUEUED.set_function(POOL._work_queue.qsize)


async def _in_pool(work: Callable[[Request], Reply], request: Request) -> Reply:
    return await asyncio.wrap_future(POOL.submit(work, request))


class _StatusError(Exception):
    def __init__(self, code: grpc.StatusCode, message: str) -> None:
        self.code, self.message = code, message


@dataclass(frozen=True)
class Setup:
    store: ModelStore = field(default_factory=ModelStore)
    options: Options = field(default_factory=Options)


class Service(ABC):
    name: ClassVar[str]
    """The short name, in commands and metrics."""
    full_name: ClassVar[str]
    """The name in the API, for health and reflection."""
    restricted: ClassVar[bool] = False
    """Under TLS, only the admins may call it."""

    def __init__(self, setup: Setup) -> None:
        self.options = setup.options
        self.stopping = False

    @abstractmethod
    def add_to(self, server: grpc.aio.Server) -> None:
        """Register the service's methods."""

    def warm_up(self, model: ModelRef) -> None:  # noqa: B027 (most have nothing to load)
        """Load `model`, or the default one if it is empty, before the first request needs it."""

    async def patiently(self, messages: AsyncIterator[Request]) -> AsyncIterator[Request]:
        """A caller's messages, until one is so late that the memory held for it is better freed."""
        messages, seconds = aiter(messages), self.options.stall_seconds
        while True:
            try:
                async with asyncio.timeout(seconds):
                    message = await anext(messages, None)
            except TimeoutError:
                raise StalledError(f"no message came for {seconds:g} seconds") from None
            if message is None:
                return
            yield message

    async def answer(
        self, work: Callable[[Request], Reply], request: Request, context: Context
    ) -> Reply:
        """Answer a unary call."""
        async with self.answering(work.__name__, context):
            return await _in_pool(work, request)

    @asynccontextmanager
    async def answering(self, method: str, context: Context) -> AsyncIterator[None]:
        """Around the body of a call: an error inside becomes the call's status."""
        try:
            with self._observed(method, context):
                yield
        except _StatusError as refusal:
            await context.abort(refusal.code, refusal.message)

    async def answer_each(
        self,
        work: Callable[[Any], Any],
        messages: AsyncIterator[Any],
        envelope: Callable[..., Reply],
        context: Context,
    ) -> None:
        """Answer a stream in order, on all cores. Reading stops while replies are waiting."""
        replies: asyncio.Queue[asyncio.Task[Reply] | None] = asyncio.Queue()
        room = asyncio.Semaphore(WORKERS + 1)

        async def reply_to(message: Any) -> Reply:
            try:
                with self._observed(work.__name__, context):
                    return envelope(id=message.id, response=await _in_pool(work, message.request))
            except _StatusError as refusal:
                error = Error(code=refusal.code.value[0], message=refusal.message)
                return envelope(id=message.id, error=error)

        async def read() -> None:
            try:
                async for message in messages:
                    await room.acquire()
                    replies.put_nowait(asyncio.create_task(reply_to(message)))
            finally:
                replies.put_nowait(None)

        reader = asyncio.create_task(read())
        try:
            while reply := await replies.get():
                await context.write(await reply)
                room.release()
            await reader
        finally:
            reader.cancel()
            while not replies.empty():
                if abandoned := replies.get_nowait():
                    abandoned.cancel()

    @contextmanager
    def _observed(self, method: str, context: Context) -> Iterator[None]:
        code, started, names = grpc.StatusCode.CANCELLED, time.monotonic(), caller_names(context)
        given = str(dict(context.invocation_metadata() or ()).get(REQUEST_ID_KEY, ""))
        REQUEST_ID.set(given if _REQUEST_ID.fullmatch(given) else uuid.uuid4().hex)
        try:
            if self.restricted and self.options.tls and self.options.admins.isdisjoint(names):
                who = " or ".join(names) or "a certificate with no name"
                raise RefusedError(f"{who} may not call the {self.name}; see exine serve --admin")
            with (
                metrics.IN_FLIGHT.labels(self.name).track_inprogress(),
                metrics.REQUEST_SECONDS.labels(self.name, method).time(),
            ):
                yield
            code = grpc.StatusCode.OK
        except Exception as error:
            code = STATUS_OF_ERROR.get(type(error), grpc.StatusCode.INTERNAL)
            if code != grpc.StatusCode.INTERNAL:
                raise _StatusError(code, str(error)) from error
            logger.exception("%s failed", method)
            raise _StatusError(code, f"a fault in the server ({type(error).__name__})") from error
        finally:
            metrics.REQUESTS.labels(self.name, method, code.name).inc()
            fields = {"service": self.name, "code": code.name, "caller": next(iter(names), None)}
            fields |= {"seconds": round(time.monotonic() - started, 3)}  # type: ignore[dict-item]
            logger.info(method, extra={"fields": fields})
