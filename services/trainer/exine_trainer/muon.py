"""The optimiser for the networks' kernels."""

from collections.abc import Iterable

import torch
from torch import Tensor


class Muon:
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
