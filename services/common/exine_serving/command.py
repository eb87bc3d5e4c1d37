"""The two ways that a server process runs: `exine serve`, and embedded under a client."""

import asyncio
import contextlib
import logging
import os
import shutil
import signal
import sys
import threading
from importlib.metadata import entry_points
from ipaddress import IPv4Address, IPv6Address
from pathlib import Path

import prometheus_client

from exine.embedded import SOCKET_NAME
from exine.errors import ExineError, ServiceError
from exine.v1.common_pb2 import ModelRef
from exine.wire import model_ref
from exine_serving.runtime import load_network
from exine_serving.server import listening
from exine_serving.service import Service
from exine_serving.store import ModelStore

logger = logging.getLogger(__name__)

_SERVICES = entry_points(group="exine.services")


def _create(name: str) -> Service:
    service: Service = _SERVICES[name].load()(ModelStore(), load_network)
    return service


def serve(which: str, host: IPv4Address | IPv6Address, port: int, metrics_port: int) -> None:
    """Run one service, or `all`, until SIGTERM or Ctrl-C."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logger.setLevel(logging.INFO)
    services = [_create(name) for name in (sorted(_SERVICES.names) if which == "all" else [which])]
    for service in services:
        service.warm_up(ModelRef())
    literal = f"[{host}]" if host.version == 6 else host
    try:
        exporter, _ = prometheus_client.start_http_server(metrics_port, str(host))
    except OSError as error:
        message = f"cannot serve metrics on {literal}:{metrics_port}: {error.strerror}"
        raise ServiceError(message) from error

    async def until_signalled() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with listening(services, f"{literal}:{port}") as bound:
            names = ", ".join(service.name for service in services)
            metrics_url = f"http://{literal}:{exporter.server_port}/metrics"
            logger.info("serving %s on %s:%d, metrics on %s", names, literal, bound, metrics_url)
            await stop.wait()
            logger.info("stopping")

    asyncio.run(until_signalled())


def embed(folder: Path, models: dict[str, str]) -> None:
    """Serve on a socket in `folder` until the parent process ends. See `exine.embedded`."""

    def end_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)

    def warm_up(service: Service) -> None:
        # The client's first call meets the same error, and reports it.
        with contextlib.suppress(ExineError):
            service.warm_up(model_ref(name) if (name := models[service.name]) else ModelRef())

    async def forever() -> None:
        services = [_create(name) for name in models]
        async with listening(services, f"unix:{folder / SOCKET_NAME}"):
            print("ready", flush=True)
            await asyncio.gather(*(asyncio.to_thread(warm_up, service) for service in services))
            await asyncio.Event().wait()

    threading.Thread(target=end_with_parent, daemon=True).start()
    asyncio.run(forever())
