"""The base of each service: it runs work off the event loop, and turns errors into statuses."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from typing import Any, ClassVar, TypeVar

import grpc

from exine.v1.common_pb2 import Error, ModelRef
from exine.wire import STATUS_OF_ERROR
from exine_serving import metrics
from exine_serving.runtime import WORKERS

logger = logging.getLogger(__name__)

Request = TypeVar("Request")
Reply = TypeVar("Reply")
Context = grpc.aio.ServicerContext[Any, Any]

# One pool for the process, so that services in it do not fight over the cores.
POOL = ThreadPoolExecutor(WORKERS, "inference")


async def _in_pool(work: Callable[[Request], Reply], request: Request) -> Reply:
    return await asyncio.get_running_loop().run_in_executor(POOL, work, request)


class _RefusedError(Exception):
    def __init__(self, code: grpc.StatusCode, message: str) -> None:
        self.code, self.message = code, message


class Service(ABC):
    name: ClassVar[str]
    """The short name, in commands and metrics."""
    full_name: ClassVar[str]
    """The name in the API, for health and reflection."""

    @abstractmethod
    def add_to(self, server: grpc.aio.Server) -> None:
        """Register the service's methods."""

    @abstractmethod
    def warm_up(self, model: ModelRef) -> None:
        """Load `model`, or the default one if it is empty, before the first request needs it."""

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
            with self._observed(method):
                yield
        except _RefusedError as refusal:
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
                with self._observed(work.__name__):
                    return envelope(id=message.id, response=await _in_pool(work, message.request))
            except _RefusedError as refusal:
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
    def _observed(self, method: str) -> Iterator[None]:
        code = grpc.StatusCode.CANCELLED
        try:
            with (
                metrics.IN_FLIGHT.labels(self.name).track_inprogress(),
                metrics.REQUEST_SECONDS.labels(self.name, method).time(),
            ):
                yield
            code = grpc.StatusCode.OK
        except Exception as error:
            code = STATUS_OF_ERROR.get(type(error), grpc.StatusCode.INTERNAL)
            if code != grpc.StatusCode.INTERNAL:
                raise _RefusedError(code, str(error)) from error
            logger.exception("%s failed", method)
            raise _RefusedError(code, f"a fault in the server ({type(error).__name__})") from error
        finally:
            metrics.REQUESTS.labels(self.name, method, code.name).inc()
