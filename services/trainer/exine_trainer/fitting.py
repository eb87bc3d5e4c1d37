"""The optimisation loop that both networks are trained with."""

import logging
import math
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn

from exine.errors import InputError
from exine.files import write_atomically
from exine_trainer.muon import Muon

logger = logging.getLogger(__name__)

Batch = tuple[tuple[Tensor, ...], Any]
"""The inputs of a network, and the targets for its loss."""

_WARM_UP = 0.03
_PROGRESS_KEY = "exine.progress"


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch_size: int
    learning_rate: float
    weight_decay: float = 0.05


def _log(step: int, loss: float) -> None:
    logger.info("step %d: loss %.3f", step, loss)


@dataclass(frozen=True)
class Supervision:
    """What bounds a training and watches it. The rate falls to zero at whichever end is first."""

    seconds: float = math.inf
    checkpoint: Path | None = None
    """Written at each report, and resumed from if it exists."""
    report: Callable[[int, float], None] = _log
    """Called with the step and the mean loss, while the network is in evaluation mode."""
    report_seconds: float = 60


def training_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def _fast_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware has it. Emulated, it is many times slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def made_ahead(make: Callable[[], Batch]) -> Iterator[Batch]:
    """Make the next batch while the current one trains."""
    with ThreadPoolExecutor(1) as executor:
        coming = executor.submit(make)
        while True:
            batch, coming = coming.result(), executor.submit(make)
            yield batch


def fit(
    network: nn.Module,
    schedule: Schedule,
    batches: Iterable[Batch],
    loss_of: Callable[[Any, Any], Tensor],
    supervision: Supervision,
    mixed_precision: bool,
) -> int:
    """Train `network` in place, and give the number of steps that it has had."""
    step, done = _resume(network, supervision.checkpoint)
    device = training_device()
    dtype = _fast_dtype(device)
    network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    trained = [weight for weight in network.parameters() if weight.requires_grad]
    is_matrix = [weight.ndim > 1 and min(weight.shape[:2]) >= 8 for weight in trained]
    muon = Muon([w for w, matrix in zip(trained, is_matrix, strict=True) if matrix], dtype)
    others = [w for w, matrix in zip(trained, is_matrix, strict=True) if not matrix]
    adam = torch.optim.AdamW(others, weight_decay=0, betas=(0.9, 0.99), fused=True)

    started = reported = time.monotonic()
    resumed_at, losses = done, []
    for inputs, targets in batches:
        spent = (time.monotonic() - started) / max(supervision.seconds, 1e-3)
        done = max((step + 0.5) / schedule.steps, resumed_at + spent * (1 - resumed_at))
        if done >= 1:
            break
        with torch.autocast(device.type, dtype, enabled=mixed_precision and dtype != torch.float32):
            outputs = network(*(tensor.to(device, non_blocking=True) for tensor in inputs))
        loss = loss_of(outputs, targets)
        losses.append(loss.item())
        if not math.isfinite(losses[-1]):
            raise InputError(f"the loss is not a number at step {step}; the training diverged")
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 10.0)
        rate = schedule.learning_rate * min(done / _WARM_UP, 1, (1 - done) / 0.7)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate, schedule.weight_decay)
        step += 1

        if time.monotonic() - reported > supervision.report_seconds:
            _save(network, supervision.checkpoint, step, done)
            network.eval()
            supervision.report(step, sum(losses) / len(losses))
            network.train()
            reported, losses = time.monotonic(), []
    network.to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]
    _save(network, supervision.checkpoint, step, 1.0)
    return step


def _save(network: nn.Module, checkpoint: Path | None, step: int, done: float) -> None:
    """The optimisers' momenta are left out: they are rebuilt within ten steps."""
    if checkpoint:
        state = {name: value.cpu().contiguous() for name, value in network.state_dict().items()}
        progress = torch.tensor([step, done], dtype=torch.float64)
        write_atomically(checkpoint, save({**state, _PROGRESS_KEY: progress}))


def _resume(network: nn.Module, checkpoint: Path | None) -> tuple[int, float]:
    if not checkpoint or not checkpoint.exists():
        return 0, 0.0
    state = load_file(checkpoint)
    step, done = state.pop(_PROGRESS_KEY).tolist()
    network.load_state_dict(state)
    return int(step), done
