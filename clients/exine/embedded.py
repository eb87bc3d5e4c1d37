"""Run the services in a child process, on a private socket, for as long as the client lives."""

import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from importlib.metadata import entry_points
from pathlib import Path

from exine.errors import ExineError, ServiceError, needing_extra

SOCKET_NAME = "services.sock"
_SOCKET_PATH_BYTES = 100


def server_command(name: str, extra: str = "serve") -> Callable[..., None]:
    """A function of the server side, which the client knows only by its entry point."""
    with needing_extra(extra):
        command: Callable[..., None] = entry_points(group="exine.commands")[name].load()
    return command


def socket_folder() -> Path:
    """A new folder that only this user can enter, with a path short enough for a socket."""
    fits = len(tempfile.gettempdir().encode()) + 30 < _SOCKET_PATH_BYTES
    return Path(tempfile.mkdtemp(prefix="exine-", dir=None if fits else "/tmp"))


class EmbeddedServices:
    """Starts a service for each key of `models`, which loads the model named by its value.

    The child waits on its standard input, which the system closes however this process ends.
    """

    def __init__(self, models: dict[str, str]) -> None:
        self._folder = socket_folder()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (lives as long as the child)
        self._arguments = [f"{service}={model}" for service, model in models.items()]
        self._lock = threading.Lock()
        self._start()

    def _start(self) -> None:
        self._ready = False
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, self._folder, *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,  # Ctrl-C is for the client to handle.
        )

    def address(self) -> str:
        """Wait until the services listen. If they have died since, they are started again."""
        with self._lock:
            if self._ready and self._process.poll() is not None:
                with self._process:
                    self._start()
            assert self._process.stdout
            self._ready = self._ready or b"ready\n" in self._process.stdout
        if not self._ready:
            self._log.seek(0)
            last_words = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
            status = f"exit status {self._process.wait()}"
            raise ServiceError(f"the services did not start: {last_words or status}")
        return f"unix:{self._folder / SOCKET_NAME}"

    def close(self) -> None:
        with self._process, self._log:
            self._process.kill()
        shutil.rmtree(self._folder, ignore_errors=True)


if __name__ == "__main__":
    try:
        server_command("embed")(Path(sys.argv[1]), dict(a.split("=", 1) for a in sys.argv[2:]))
    except ExineError as failure:
        sys.exit(str(failure))
