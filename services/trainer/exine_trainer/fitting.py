"""The optimisation loop that both networks are trained with."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

logger = logging.getLogger(__name__)

Batch = tuple[tuple[Tensor, ...], Any]
"""The inputs of a network, and the targets for its loss."""

_WARM_UP = 0.03
_REPORTS = 40


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch_size: int
    learning_rate: float
    weight_decay: float = 0.05


def training_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def _fast_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it. Emulated, it is many times slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


class _Muon:
    """Momentum descent with each layer's update made orthogonal (Jordan et al., 2024).

    torch's own takes no convolution kernels, and always computes in bfloat16.
    """

    def __init__(self, weights: Iterable[Tensor], dtype: torch.dtype) -> None:
        self._momenta = {weight: torch.zeros_like(weight) for weight in weights}
        self._dtype = dtype

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        for weight, momentum in self._momenta.items():
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 0.1)
            update = weight.grad.lerp(momentum, 0.9).to(self._dtype).flatten(1)
            # This size gives the update the RMS of AdamW's, so that one rate serves both.
            size = 0.2 * max(update.shape) ** 0.5
            weight.mul_(1 - rate * decay)
            weight.sub_(_orthogonalised(update).reshape(weight.shape), alpha=rate * size)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Push all singular values towards one by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=3.4445)
    return matrix


def _one_ahead(make: Callable[[], Batch], count: int) -> Iterator[Batch]:
    """Make the next batch while the current one trains."""
    with ThreadPoolExecutor(1) as executor:
        coming = executor.submit(make)
        for _ in range(count):
            batch, coming = coming.result(), executor.submit(make)
            yield batch


def fit(
    network: nn.Module,
    schedule: Schedule,
    next_batch: Callable[[], Batch],
    loss_of: Callable[[Any, Any], Tensor],
) -> None:
    """Train `network` in place. `next_batch` gives its inputs, and the targets for `loss_of`."""
    device = training_device()
    dtype = _fast_dtype(device)
    network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    trained = [weight for weight in network.parameters() if weight.requires_grad]
    is_matrix = [weight.ndim > 1 and min(weight.shape[:2]) >= 8 for weight in trained]
    muon = _Muon([w for w, matrix in zip(trained, is_matrix, strict=True) if matrix], dtype)
    others = [w for w, matrix in zip(trained, is_matrix, strict=True) if not matrix]
    adam = torch.optim.AdamW(others, weight_decay=0, betas=(0.9, 0.99), fused=True)

    started, losses = time.monotonic(), []
    for step, (inputs, targets) in enumerate(_one_ahead(next_batch, schedule.steps), 1):
        with torch.autocast(device.type, dtype, enabled=dtype != torch.float32):
            outputs = network(*(tensor.to(device) for tensor in inputs))
        loss = loss_of(outputs, targets)
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 10.0)

        done = (step - 0.5) / schedule.steps
        rate = schedule.learning_rate * min(done / _WARM_UP, 1, (1 - done) / 0.7)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate, schedule.weight_decay)

        losses.append(loss.item())
        if step % max(schedule.steps // _REPORTS, 1) == 0:
            minutes_left = (time.monotonic() - started) / step * (schedule.steps - step) / 60
            mean_loss = sum(losses) / len(losses)
            logger.info("step %d: loss %.3f, %.1f min left", step, mean_loss, minutes_left)
            losses.clear()
    network.to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]
