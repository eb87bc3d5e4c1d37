"""Run a network on the CPU with OpenVINO."""

import os
import threading
from pathlib import Path
from typing import Any, Protocol

import openvino
from numpy.typing import NDArray

from exine.arrays import Floats
from exine.errors import DamagedModelError
from exine_serving.manifest import FLOAT_FILE, INT8_FILES, Manifest, verified

WORKERS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
"""How many inferences run at once. Each has one core, which gives the most throughput."""


class Network(Protocol):
    """A network that any thread may call."""

    runtime: str

    def __call__(self, *inputs: NDArray[Any]) -> Floats: ...


class OpenVinoNetwork:
    def __init__(self, path: Path, precision: str) -> None:
        self.runtime = f"openvino-{precision}"
        self._compiled = openvino.Core().compile_model(
            path,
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


def load_network(folder: Path, manifest: Manifest) -> Network:
    files = INT8_FILES if manifest.precision == "int8" else (FLOAT_FILE,)
    paths = [verified(folder, manifest, name) for name in files]
    try:
        return OpenVinoNetwork(paths[0], manifest.precision)
    except RuntimeError as error:
        raise DamagedModelError(f"OpenVINO cannot read {files[0]}") from error
