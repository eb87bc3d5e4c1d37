"""Health on a port and threads of its own, so that a busy server still answers its probes."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from exine.errors import ServiceError

_STUCK_SECONDS = 30
_STATUS = health_pb2.HealthCheckResponse


class Health(health.HealthServicer):  # type: ignore[misc]
    """It is not serving if the event loop, which does all the rest, has stopped turning."""

    def __init__(self, names: Sequence[str], stuck_seconds: float) -> None:
        super().__init__()
        self.port = 0
        self._stuck_seconds, self._last_turn = stuck_seconds, time.monotonic()
        for name in names:
            self.set(name, _STATUS.SERVING)

    def Check(self, request: Any, context: Any) -> Any:
        if time.monotonic() - self._last_turn > self._stuck_seconds:
            return _STATUS(status=_STATUS.NOT_SERVING)
        return super().Check(request, context)

    async def follow_loop(self) -> None:
        while True:
            self._last_turn = time.monotonic()
            await asyncio.sleep(self._stuck_seconds / 10)


@asynccontextmanager
async def health_port(
    address: str, names: Sequence[str], stuck_seconds: float = _STUCK_SECONDS
) -> AsyncIterator[Health]:
    checker = Health(names, stuck_seconds)
    server = grpc.server(ThreadPoolExecutor(8, "health"), options=[("grpc.so_reuseport", 0)])
    health_pb2_grpc.add_HealthServicer_to_server(checker, server)
    reflection.enable_server_reflection([health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    try:
        checker.port = server.add_insecure_port(address)
    except RuntimeError as error:
        raise ServiceError(f"cannot listen on {address}; is it in use?") from error
    server.start()
    following = asyncio.create_task(checker.follow_loop())
    try:
        yield checker
    finally:
        following.cancel()
        await asyncio.to_thread(server.stop(0).wait)
