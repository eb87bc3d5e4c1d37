"""Run a torch module as a network that any thread may call."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

import torch
from numpy.typing import NDArray
from torch import nn

from exine.arrays import Floats
from exine_serving.runtime import CHUNK

# cuDNN plans each shape again in every thread.
_GPU_THREAD = ThreadPoolExecutor(1, "gpu")


class TorchNetwork:
    """Plain float32 torch: the reference that the served networks are checked against."""

    runtime = "torch-float"
    chunk = CHUNK

    def __init__(self, served: nn.Module) -> None:
        self._served = served

    @torch.inference_mode()
    def __call__(self, *inputs: NDArray[Any]) -> Floats:
        return self._served(*(torch.tensor(x, device=self._device) for x in inputs)).cpu().numpy()

    @property
    def _device(self) -> torch.device:
        return next(self._served.parameters()).device


class HalfNetwork(TorchNetwork):
    """Half precision, for a GPU."""

    runtime = "cuda-half"
    chunk = 64

    def __call__(self, *inputs: NDArray[Any]) -> Floats:
        return _GPU_THREAD.submit(self._in_half, inputs).result()

    def _in_half(self, inputs: tuple[NDArray[Any], ...]) -> Floats:
        with torch.autocast(self._device.type, torch.float16):
            return super().__call__(*inputs)
