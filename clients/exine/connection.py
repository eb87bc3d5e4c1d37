"""Call one service, with deadlines, retries and clear errors."""

import contextlib
import random
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

import grpc

from exine import metrics
from exine.certificates import Certificates, read_certificates, tls_folder
from exine.errors import BusyError, MissingServiceError, ServiceError, UsageError
from exine.wire import STATUS_OF_ERROR

Reply = TypeVar("Reply")

REQUEST_ID_KEY = "x-request-id"

_CONNECT_SECONDS = 3
_DEADLINE_SECONDS = 120
_LONG_DEADLINE_SECONDS = 900
_RETRY_SECONDS = 10
_PASSING = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.RESOURCE_EXHAUSTED,
    grpc.StatusCode.CANCELLED,
)


class Connection:
    """A channel to the `service` at `address`, which may stand for several replicas."""

    def __init__(self, service: str, address: str) -> None:
        self._service, self._address = service, address
        self._tls = None if address.startswith("unix:") else tls_folder()
        self._certificates: Certificates | None = None
        self._has_answered = False
        self._channel = self._opened(read_certificates(self._tls) if self._tls else None)

    @property
    def channel(self) -> grpc.Channel:
        """A new one once the certificates are renewed. Calls in flight keep the old one."""
        with contextlib.suppress(UsageError):
            if self._tls and (latest := read_certificates(self._tls)) != self._certificates:
                self._channel = self._opened(latest)
        return self._channel

    def call(self, method: Any, request: Any, repeatable: bool = True) -> Any:
        def attempt() -> Any:
            return method(request, timeout=_DEADLINE_SECONDS, metadata=_metadata())

        return self._persisting(attempt, repeatable)

    def exchange(self, method: Any, requests: Sequence[Any]) -> list[Any]:
        """One short stream, since a stream stays on one replica. Gives a reply for each request."""
        replies = self._persisting(
            lambda: list(method(iter(requests), timeout=_DEADLINE_SECONDS, metadata=_metadata()))
        )
        if len(replies) != len(requests):
            raise ServiceError(f"the {self._service} ended a stream before its last reply")
        for reply in replies:
            metrics.REQUESTS.labels(self._service, reply.WhichOneof("outcome")).inc()
        return replies

    def converse(
        self,
        method: Any,
        requests: Callable[[], Iterator[Any]],
        read: Callable[[Iterator[Any]], Reply],
    ) -> Reply:
        """A long call that streams both ways. It may be made again from its start."""
        return self._persisting(
            lambda: read(method(requests(), timeout=_LONG_DEADLINE_SECONDS, metadata=_metadata()))
        )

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
            return self._persisting(call.result().result, repeatable=False)
        except grpc.FutureCancelledError:
            raise failures[0] from None

    def receive(self, method: Any, request: Any) -> Iterator[Any]:
        """The replies to one request, however long they take."""
        try:
            yield from method(request)
        except grpc.RpcError as error:
            raise self._explained(error) from error

    def close(self) -> None:
        self._channel.close()

    def _opened(self, certificates: Certificates | None) -> grpc.Channel:
        self._certificates = certificates
        is_list = re.fullmatch(r"[\d.]+:\d+(,[\d.]+:\d+)+", self._address)
        target = f"ipv4:{self._address}" if is_list else self._address
        options = [
            ("grpc.lb_policy_name", "round_robin"),
            # Also the time that a connection attempt gets, which is 20 s by default.
            ("grpc.min_reconnect_backoff_ms", _CONNECT_SECONDS * 1000),
            ("grpc.max_reconnect_backoff_ms", _CONNECT_SECONDS * 1000),
            # By default, a restarted replica's new address would be looked up after 30 s.
            ("grpc.dns_min_time_between_resolutions_ms", 2000),
            # A replica whose machine vanishes sends no reset.
            ("grpc.keepalive_time_ms", 20_000),
            ("grpc.http2.max_pings_without_data", 0),
            # A proxy set for web access would otherwise be sent the slides.
            ("grpc.enable_http_proxy", 0),
        ]
        if not certificates:
            return grpc.insecure_channel(target, options)
        files = certificates.authority, certificates.key, certificates.chain
        return grpc.secure_channel(target, grpc.ssl_channel_credentials(*files), options)

    def _persisting(self, attempt: Callable[[], Reply], repeatable: bool = True) -> Reply:
        """A service that has answered before gets time to come back. A wrong address does not."""
        give_up, pause = None, 0.02
        while True:
            try:
                reply = attempt()
            except grpc.RpcError as error:
                give_up = give_up or time.monotonic() + _RETRY_SECONDS
                may_pass = repeatable and self._has_answered and error.code() in _PASSING
                if not may_pass or time.monotonic() > give_up:
                    raise self._explained(error) from error
                metrics.RETRIES.labels(self._service).inc()
                time.sleep(random.uniform(0, pause := min(2 * pause, 1)))
            else:
                self._has_answered = True
                return reply

    def _explained(self, error: grpc.RpcError) -> Exception:
        code, details = error.code(), error.details() or ""
        where = f"the {self._service} at {self._address}"
        if code == grpc.StatusCode.UNAVAILABLE:
            cause = details.rpartition("last error: ")[2].removeprefix("UNKNOWN: ")
            closed = "Socket closed" in cause or "reset by peer" in cause
            hint = "; does it take this client's certificate, from EXINE_TLS?" * closed
            return ServiceError(f"cannot reach {where} ({cause}){hint * (not self._has_answered)}")
        if code == grpc.StatusCode.RESOURCE_EXHAUSTED:
            return BusyError(f"{where} is overloaded: {details}")
        if code == grpc.StatusCode.UNIMPLEMENTED:
            return MissingServiceError(f"the server at {self._address} runs no {self._service}")
        if code == grpc.StatusCode.DEADLINE_EXCEEDED:
            return ServiceError(f"{where} did not answer in time: {details}")
        for kind, status in STATUS_OF_ERROR.items():
            if status == code:
                return kind(details)
        return ServiceError(f"{where} failed: {code.name}, {details}")


def _metadata() -> list[tuple[str, str]]:
    return [(REQUEST_ID_KEY, request_id)] if (request_id := metrics.REQUEST_ID.get()) else []
