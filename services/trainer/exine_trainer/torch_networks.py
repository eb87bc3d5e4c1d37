"""Run a torch module as a network that any thread may call."""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, NamedTuple

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from exine.arrays import Floats
from exine_serving.runtime import CHUNK

_SHAPES_KEPT = 64

# cuDNN plans each shape again in every thread, and nothing else may run while a graph is recorded.
_GPU_THREAD = ThreadPoolExecutor(1, "gpu")


class TorchNetwork:
    """Plain float32 torch: the reference that the served networks are checked against."""

    runtime = "torch-float"
    chunk = CHUNK

    def __init__(self, served: nn.Module) -> None:
        self._served = served

    @torch.inference_mode()
    def __call__(self, *inputs: NDArray[Any]) -> Floats:
        device = next(self._served.parameters()).device
        return self._served(*(torch.tensor(x, device=device) for x in inputs)).cpu().numpy()


class _Recording(NamedTuple):
    graph: torch.cuda.CUDAGraph
    inputs: list[Tensor]
    output: Tensor


class CudaNetwork:
    """Half precision on a GPU, replayed from a CUDA graph for each shape of input.

    These networks are so small that launching their kernels one by one takes most of the time.
    """

    runtime = "cuda-half"
    chunk = 64

    def __init__(self, served: nn.Module) -> None:
        self._served = _GPU_THREAD.submit(served.cuda).result()
        # The graphs can share their memory, since each output is copied before the next replay.
        self._memory = torch.cuda.graph_pool_handle()
        self._recording = lru_cache(_SHAPES_KEPT)(self._record)

    def __call__(self, *inputs: NDArray[Any]) -> Floats:
        return _GPU_THREAD.submit(self._replay, [torch.tensor(x) for x in inputs]).result()

    @torch.inference_mode()
    def _replay(self, inputs: list[Tensor]) -> Floats:
        recording = self._recording(*((each.shape, each.dtype) for each in inputs))
        for held, given in zip(recording.inputs, inputs, strict=True):
            held.copy_(given)
        recording.graph.replay()
        return recording.output.cpu().numpy()

    def _record(self, *forms: tuple[torch.Size, torch.dtype]) -> _Recording:
        inputs = [torch.ones(shape, dtype=dtype, device="cuda") for shape, dtype in forms]
        graph = torch.cuda.CUDAGraph()
        with torch.autocast("cuda", torch.float16, cache_enabled=False):
            self._served(*inputs)  # cuDNN cannot plan while a graph is recorded.
            with torch.cuda.graph(graph, self._memory, capture_error_mode="thread_local"):
                output = self._served(*inputs)
        return _Recording(graph, inputs, output)
