"""Run a network on the CPU with OpenVINO, or hand it to torch."""

import importlib.util
import os
import threading
from collections.abc import Sequence
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import openvino
import openvino.opset13 as opset
from numpy.typing import NDArray

from exine.arrays import Floats
from exine.cores import usable_cores
from exine.errors import DamagedModelError, UsageError, needing_extra
from exine_serving.compiled import CORE, compiled
from exine_serving.manifest import FLOAT_FILE, GLANCE_FILE, INT8_FILES, Manifest, verified

CHUNK = 16
"""Grains in one pass of a classifier. A fixed shape is a third faster, and fits the CPU's cache."""
_SECOND_LOOK_CHUNK = 4
"""The same, for the few grains that a glance leaves in doubt."""

_CONFIG = {
    "NUM_STREAMS": usable_cores(),
    "INFERENCE_NUM_THREADS": usable_cores(),
    # Other services and the client share these cores.
    "ENABLE_CPU_PINNING": False,
    # Some CPUs would default to bfloat16, which no accuracy gate has passed.
    "INFERENCE_PRECISION_HINT": "f32",
}


class Network(Protocol):
    """A network that any thread may call."""

    runtime: str
    chunk: int
    """How many grains a classifier takes in one call."""

    def __call__(self, *inputs: NDArray[Any]) -> Floats: ...


class OpenVinoNetwork:
    def __init__(self, model: openvino.CompiledModel, precision: str, chunk: int = CHUNK) -> None:
        self.runtime, self.chunk = f"openvino-{precision}", chunk
        self._compiled = model
        self._of_thread = threading.local()

    def __call__(self, *inputs: NDArray[Any]) -> Floats:
        if not hasattr(self._of_thread, "request"):
            self._of_thread.request = self._compiled.create_infer_request()
        output: Floats = self._of_thread.request.infer(inputs, share_inputs=True)[0]
        return output


def openvino_network(model: Path | openvino.Model, precision: str) -> Network:
    """Of a model that is not in the store."""
    return OpenVinoNetwork(CORE.compile_model(model, "CPU", _CONFIG), precision)


def _prime() -> None:
    """OpenVINO's bindings build their tables on first use, and let go of the GIL while they do.
    A second thread that arrives meanwhile deadlocks the process, so the first use is here."""
    pixels = opset.parameter([1], np.uint8)
    trivial = openvino.Model([opset.convert(pixels, np.float32)], [pixels])
    openvino_network(trivial, "float")(np.zeros(1, np.uint8))


_prime()


def load_network(folder: Path, manifest: Manifest) -> Network:
    """On an NVIDIA GPU where torch has one, unless EXINE_RUNTIME names a runtime."""
    runtime = os.environ.get("EXINE_RUNTIME") or _usual_runtime()
    if runtime == "openvino":
        files = INT8_FILES if manifest.precision == "int8" else [FLOAT_FILE]
        has_glance = manifest.kind == "classifier" and manifest.glance_score
        return _load_openvino(folder, manifest, files, _SECOND_LOOK_CHUNK if has_glance else CHUNK)
    others = entry_points(group="exine.runtimes")
    if runtime not in others.names:
        raise UsageError(f"EXINE_RUNTIME is {runtime!r}, and not openvino, cuda or torch")
    with needing_extra("gpu"):
        load = others[runtime].load()
    network: Network = load(folder, manifest)
    return network


def _usual_runtime() -> str:
    has_gpu = Path("/dev/nvidiactl").exists() and importlib.util.find_spec("ultralytics")
    return (
        "cuda" if has_gpu and importlib.import_module("torch").cuda.is_available() else "openvino"
    )


def load_glance(folder: Path, manifest: Manifest, network: Network) -> Network | None:
    """Torch does without: it is the reference, and a GPU gains nothing."""
    if manifest.kind == "classifier" and manifest.glance_score and "openvino" in network.runtime:
        return _load_openvino(folder, manifest, [GLANCE_FILE], CHUNK)
    return None


def _load_openvino(folder: Path, manifest: Manifest, files: Sequence[str], chunk: int) -> Network:
    path, *_ = [verified(folder, manifest, name) for name in files]

    def read() -> openvino.Model:
        model = CORE.read_model(path)
        if manifest.kind == "classifier":
            shapes = {
                port: [openvino.Dimension(chunk), *list(port.partial_shape)[1:]]
                for port in model.inputs
            }
            model.reshape({port: openvino.PartialShape(shape) for port, shape in shapes.items()})
        return model

    try:
        model = compiled([chunk, *(manifest.sha256[name] for name in files)], _CONFIG, read)
    except RuntimeError as error:
        raise DamagedModelError(f"OpenVINO cannot read {path.name}") from error
    return OpenVinoNetwork(model, manifest.precision, chunk)
