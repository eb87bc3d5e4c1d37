"""The two ways that a server process runs: `exine serve`, and embedded under a client."""

import asyncio
import contextlib
import logging
import os
import shutil
import signal
import sys
import threading
from argparse import Namespace
from importlib.metadata import entry_points
from pathlib import Path

import cv2
import prometheus_client

from exine.embedded import SOCKET_NAME, socket_folder
from exine.errors import ExineError, ServiceError
from exine.v1.common_pb2 import ModelRef
from exine.wire import model_ref
from exine_serving.logs import log_as_json
from exine_serving.options import Options
from exine_serving.server import listening
from exine_serving.service import WORKERS, Service, Setup

logger = logging.getLogger(__name__)

_SERVICES = entry_points(group="exine.services")


def _created(names: list[str], options: Options) -> list[Service]:
    cv2.setNumThreads(WORKERS)
    return [_SERVICES[name].load()(Setup(options=options)) for name in names]


def serve(arguments: Namespace) -> None:
    """Run one service, or `all`, until SIGTERM or Ctrl-C."""
    log_as_json()
    host, is_all = arguments.host, arguments.service == "all"
    literal = f"[{host}]" if host.version == 6 else str(host)
    with contextlib.ExitStack() as cleanup:
        inner = ""
        if is_all:
            cleanup.callback(shutil.rmtree, folder := socket_folder(), ignore_errors=True)
            inner = f"unix:{folder / SOCKET_NAME}"
        options = _options(arguments, literal, inner)
        services = _created(sorted(_SERVICES.names) if is_all else [arguments.service], options)
        for service in services:
            service.warm_up(ModelRef())
        try:
            exporter, _ = prometheus_client.start_http_server(arguments.metrics_port, str(host))
        except OSError as error:
            where = f"{literal}:{arguments.metrics_port}"
            raise ServiceError(f"cannot serve metrics on {where}: {error.strerror}") from error

        async def until_signalled() -> None:
            stop = asyncio.Event()
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
            async with listening(services, f"{literal}:{arguments.port}", options, inner) as ports:
                names = ", ".join(service.name for service in services)
                fields = {
                    "address": f"{literal}:{ports.services}",
                    "health": f"{literal}:{ports.health}",
                    "metrics": f"http://{literal}:{exporter.server_port}/metrics",
                    "tls": bool(options.tls),
                    "threads": WORKERS,
                }
                logger.info("serving %s on %s", names, fields["address"], extra={"fields": fields})
                await stop.wait()
                logger.info("stopping once the calls in flight have ended")
                for number in (signal.SIGTERM, signal.SIGINT):  # A second one ends it at once.
                    signal.signal(number, signal.SIG_DFL)

        asyncio.run(until_signalled())


def _options(arguments: Namespace, host: str, inner: str) -> Options:
    return Options(
        tls=arguments.tls,
        admins=frozenset(arguments.admin),
        health_address=f"{host}:{arguments.health_port}",
        drain_seconds=arguments.drain_seconds,
        grace_seconds=arguments.grace_seconds,
        stall_seconds=arguments.stall_seconds,
        backends={
            name: getattr(arguments, f"{name}_server") or arguments.server or inner
            for name in ("detector", "classifier", "registration")
        },
        max_analyses=arguments.max_analyses,
        pixel_memory_gb=arguments.pixel_memory_gb,
        job_template=arguments.job_template,
    )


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
        # The only caller is the parent, which may pause for as long as it likes.
        services = _created(list(models), Options(stall_seconds=None))
        async with listening(services, f"unix:{folder / SOCKET_NAME}"):
            print("ready", flush=True)
            await asyncio.gather(*(asyncio.to_thread(warm_up, service) for service in services))
            await asyncio.Event().wait()

    threading.Thread(target=end_with_parent, daemon=True).start()
    asyncio.run(forever())
