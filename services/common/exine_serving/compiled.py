"""Keep compiled networks on disk. Compiling takes most of a cold start's time.

OpenVINO's own cache writes in place and has no checksum, so it is not safe for several processes.
"""

import hashlib
import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import openvino
from platformdirs import user_cache_path

from exine.files import write_atomically

CORE = openvino.Core()

_KEPT = 12
_MEMBER = "network"


def compiled(
    identity: object, config: dict[str, Any], read: Callable[[], openvino.Model]
) -> openvino.CompiledModel:
    """`identity` tells the model that `read` gives from every other."""
    cpu = [CORE.get_property("CPU", k) for k in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    key = hashlib.sha256(repr([identity, config, cpu, openvino.get_version()]).encode())
    path = user_cache_path("exine") / "compiled" / f"{key.hexdigest()}.zip"
    with suppress(OSError, zipfile.BadZipFile, RuntimeError), zipfile.ZipFile(path) as kept:
        return CORE.import_model(io.BytesIO(kept.read(_MEMBER)), "CPU", config)
    network = CORE.compile_model(read(), "CPU", config)
    with suppress(OSError):  # As on a container's read-only disk.
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        network.export_model(exported := io.BytesIO())
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            archive.writestr(_MEMBER, exported.getbuffer())
        write_atomically(path, content.getvalue())
        for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-_KEPT]:
            old.unlink()
    return network
