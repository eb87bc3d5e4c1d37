"""A gRPC server with health and reflection around any set of services."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from exine.errors import ServiceError
from exine_serving.service import Service

_GRACE_SECONDS = 20


@asynccontextmanager
async def listening(services: Sequence[Service], address: str) -> AsyncIterator[int]:
    """Serve inside the block, which is given the port. Calls in flight finish on the way out."""
    # By default, a second server would bind the same port without error, and take half the calls.
    server = grpc.aio.server(options=[("grpc.so_reuseport", 0)])
    checker = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checker, server)
    for service in services:
        service.add_to(server)
        await checker.set(service.full_name, health_pb2.HealthCheckResponse.SERVING)
    names = [service.full_name for service in services]
    reflection.enable_server_reflection(
        [*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server
    )
    try:
        port = server.add_insecure_port(address)
    except RuntimeError as error:
        raise ServiceError(f"cannot listen on {address}; is it in use?") from error
    await server.start()
    try:
        yield port
    finally:
        await checker.enter_graceful_shutdown()
        await server.stop(_GRACE_SECONDS)
