"""Run a network on the CPU with OpenVINO."""

import os
import threading
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import openvino
import openvino.opset13 as opset
from numpy.typing import NDArray

from exine.arrays import Floats
from exine.errors import DamagedModelError
from exine_serving.manifest import FLOAT_FILE, INT8_FILES, Manifest, verified

WORKERS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
"""How many inferences run at once. Each has one core, which gives the most throughput."""

CHUNK = 16
"""Grains in one pass of a classifier. A fixed shape is a third faster, and fits the CPU's cache."""

_CORE = openvino.Core()


class Network(Protocol):
    """A network that any thread may call."""

    runtime: str

    def __call__(self, *inputs: NDArray[Any]) -> Floats: ...


class OpenVinoNetwork:
    def __init__(self, model: Path | openvino.Model, precision: str) -> None:
        self.runtime = f"openvino-{precision}"
        self._compiled = _CORE.compile_model(
            model,
            "CPU",
            {
                "NUM_STREAMS": WORKERS,
                "INFERENCE_NUM_THREADS": WORKERS,
                # Other services and the client share these cores.
                "ENABLE_CPU_PINNING": False,
                # Some CPUs would default to bfloat16, which no accuracy gate has passed.
                "INFERENCE_PRECISION_HINT": "f32",
            },
        )
        self._of_thread = threading.local()

    def __call__(self, *inputs: NDArray[Any]) -> Floats:
        if not hasattr(self._of_thread, "request"):
            self._of_thread.request = self._compiled.create_infer_request()
        output: Floats = self._of_thread.request.infer(inputs, share_inputs=True)[0]
        return output


def _prime() -> None:
    """OpenVINO's bindings build their tables on first use, and let go of the GIL while they do.
    A second thread that arrives meanwhile deadlocks the process, so the first use is here."""
    pixels = opset.parameter([1], np.uint8)
    trivial = openvino.Model([opset.convert(pixels, np.float32)], [pixels])
    OpenVinoNetwork(trivial, "float")(np.zeros(1, np.uint8))


_prime()


def load_network(folder: Path, manifest: Manifest) -> Network:
    files = INT8_FILES if manifest.precision == "int8" else (FLOAT_FILE,)
    paths = [verified(folder, manifest, name) for name in files]
    try:
        model = _CORE.read_model(paths[0])
        if manifest.kind == "classifier":
            shapes = {
                port: [openvino.Dimension(CHUNK), *list(port.partial_shape)[1:]]
                for port in model.inputs
            }
            model.reshape({port: openvino.PartialShape(shape) for port, shape in shapes.items()})
        return OpenVinoNetwork(model, manifest.precision)
    except RuntimeError as error:
        raise DamagedModelError(f"OpenVINO cannot read {files[0]}") from error
