"""Call one service: short streams that run side by side, with deadlines and clear errors."""

import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import grpc

from exine import metrics
from exine.errors import ServiceError
from exine.wire import STATUS_OF_ERROR

Item = TypeVar("Item")

# A stream stays on one replica, so the work goes out as many short ones.
_REQUESTS_PER_STREAM = 2
_STREAMS = 4
_CONNECT_SECONDS = 3
_DEADLINE_SECONDS = 120
_LONG_DEADLINE_SECONDS = 900


class Connection:
    """A channel to the `service` at `address`, which may resolve to several replicas."""

    def __init__(self, service: str, address: str) -> None:
        self._service, self._address = service, address
        self.channel = grpc.insecure_channel(
            address,
            options=[
                ("grpc.lb_policy_name", "round_robin"),
                # Also the time that a connection attempt gets, which is 20 s by default.
                ("grpc.min_reconnect_backoff_ms", _CONNECT_SECONDS * 1000),
                ("grpc.max_reconnect_backoff_ms", _CONNECT_SECONDS * 1000),
                # A proxy set for web access would otherwise be sent the slides.
                ("grpc.enable_http_proxy", 0),
            ],
        )

    def call(self, method: Any, request: Any) -> Any:
        with self._explained():
            return method(request, timeout=_DEADLINE_SECONDS)

    def send(self, method: Any, requests: Iterable[Any]) -> Any:
        """Stream `requests`, however long that takes, and give the one reply."""
        failures: list[Exception] = []
        call: Future[Any] = Future()

        def guarded() -> Iterator[Any]:
            try:
                yield from requests
            except Exception as error:
                # gRPC would lose the cause. Cancelled, the call cannot pass for a whole one.
                failures.append(error)
                call.result().cancel()

        call.set_result(method.future(guarded()))
        try:
            with self._explained():
                return call.result().result()
        except grpc.FutureCancelledError:
            raise failures[0] from None

    def receive(self, method: Any, request: Any, bounded: bool = False) -> Iterator[Any]:
        """The replies to one request, however long they take unless `bounded`."""
        with self._explained():
            yield from method(request, timeout=_LONG_DEADLINE_SECONDS if bounded else None)

    def stream(
        self, method: Any, items: Iterable[Item], request_for: Callable[[Item], Any]
    ) -> Iterator[tuple[Item, Any]]:
        """Each item with its reply, in order. Only a few requests exist at any time."""

        def exchange(batch: list[Item]) -> list[tuple[Item, Any]]:
            # Built first: gRPC would swallow an error raised inside the request iterator.
            requests = [request_for(item) for item in batch]
            with self._explained():
                replies = list(method(iter(requests), timeout=_DEADLINE_SECONDS))
            if len(replies) != len(requests):
                raise ServiceError(f"the {self._service} ended a stream before its last reply")
            for reply in replies:
                metrics.REQUESTS.labels(self._service, reply.WhichOneof("outcome")).inc()
            return list(zip(batch, replies, strict=True))

        items = iter(items)
        running: deque[Future[list[tuple[Item, Any]]]] = deque()
        executor = ThreadPoolExecutor(_STREAMS)
        try:
            while batch := list(itertools.islice(items, _REQUESTS_PER_STREAM)):
                running.append(executor.submit(exchange, batch))
                if len(running) > _STREAMS:
                    yield from running.popleft().result()
            while running:
                yield from running.popleft().result()
        finally:
            # No waiting: after Ctrl-C, calls in flight end when the channel is closed.
            executor.shutdown(wait=False, cancel_futures=True)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except grpc.RpcError as error:
            code, details = error.code(), error.details() or ""
            for kind, status in STATUS_OF_ERROR.items():
                if status == code:
                    raise kind(details) from error
            where = f"the {self._service} at {self._address}"
            if code == grpc.StatusCode.UNAVAILABLE:
                cause = details.rpartition("last error: ")[2].removeprefix("UNKNOWN: ")
                raise ServiceError(f"cannot reach {where} ({cause})") from error
            if code == grpc.StatusCode.UNIMPLEMENTED:
                message = f"the server at {self._address} runs no {self._service}"
                raise ServiceError(message) from error
            raise ServiceError(f"{where} failed: {code.name}, {details}") from error

    def close(self) -> None:
        self.channel.close()
