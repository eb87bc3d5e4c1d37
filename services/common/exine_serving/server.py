"""A gRPC server with health and reflection around any set of services."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from exine.errors import ServiceError
from exine_serving.access import server_credentials
from exine_serving.health_port import health_port
from exine_serving.options import Options
from exine_serving.service import Service

_MOST_CALLS = 512
_CHANNEL_OPTIONS = [
    # By default, a second server would bind the same port without error, and take half the calls.
    ("grpc.so_reuseport", 0),
    # Callers then look the name up again, and find new replicas. Calls in flight are not cut.
    ("grpc.max_connection_age_ms", 60_000),
    # A caller that lost its power sends no reset.
    ("grpc.keepalive_time_ms", 30_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.http2.min_ping_interval_without_data_ms", 10_000),
]


@dataclass(frozen=True)
class Ports:
    services: int
    health: int | None


@asynccontextmanager
async def listening(
    services: Sequence[Service], address: str, options: Options | None = None, inner: str = ""
) -> AsyncIterator[Ports]:
    """Serve inside the block. On the way out, health turns first and calls in flight finish.

    `inner` is a private socket on which a gateway reaches the services beside it. It closes last.
    """
    options, checker = options or Options(), health.aio.HealthServicer()
    names = [service.full_name for service in services]
    for name in names:
        await checker.set(name, health_pb2.HealthCheckResponse.SERVING)
    servers = []

    async def start(where: str, served: Sequence[Service], tls: bool = False) -> int:
        server = grpc.aio.server(options=_CHANNEL_OPTIONS, maximum_concurrent_rpcs=_MOST_CALLS)
        health_pb2_grpc.add_HealthServicer_to_server(checker, server)
        for service in served:
            service.add_to(server)
        listed = [service.full_name for service in served]
        reflection.enable_server_reflection(
            [*listed, health.SERVICE_NAME, reflection.SERVICE_NAME], server
        )
        try:
            if tls and options.tls:
                port = server.add_secure_port(where, server_credentials(options.tls))
            else:
                port = server.add_insecure_port(where)
        except RuntimeError as error:
            raise ServiceError(f"cannot listen on {where}; is it in use?") from error
        await server.start()
        servers.append(server)
        return port

    own_port = health_port(options.health_address, names) if options.health_address else None
    async with own_port or nullcontext() as probed:
        try:
            if inner:
                await start(inner, [service for service in services if not service.restricted])
            yield Ports(await start(address, services, tls=True), probed.port if probed else None)
            if probed:
                probed.enter_graceful_shutdown()
            await checker.enter_graceful_shutdown()
            await asyncio.sleep(options.drain_seconds)
        finally:
            for service in services:
                service.stopping = True
            for server in reversed(servers):
                await server.stop(options.grace_seconds)
