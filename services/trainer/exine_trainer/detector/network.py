"""YOLOv8s with one class, and the form in which it is served."""

import copy

import torch
from torch import Tensor, nn
from ultralytics.nn.tasks import DetectionModel


class GrainDetector(nn.Module):
    """Takes uint8 RGB of (batch, height, width, 3), with sides that are multiples of 32."""

    def __init__(self) -> None:
        super().__init__()
        self.yolo = DetectionModel("yolov8s.yaml", nc=1, verbose=False)
        self.yolo.model[-1].dfl.requires_grad_(False)

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        """The head's raw outputs, as the loss takes them."""
        # Otherwise the head decodes boxes too, with anchors that it keeps between calls.
        self.yolo.model[-1].training = True
        raw = self.yolo(pixels.permute(0, 3, 1, 2).float() / 255)
        return {**raw, "boxes": raw["boxes"].float(), "scores": raw["scores"].float()}


class ServedDetector(nn.Module):
    """Gives (batch, anchors, 5): the score, then the distance from the anchor to each box side.

    Distances are left, top, right and bottom, in units of the anchor's stride. They become pixels
    outside the graph, where no reduced precision can shift a box.
    """

    def __init__(self, detector: GrainDetector) -> None:
        super().__init__()
        self.detector = copy.deepcopy(detector).eval()
        self.detector.yolo.fuse(verbose=False)
        self.eval()

    def forward(self, pixels: Tensor) -> Tensor:
        raw = self.detector(pixels)
        bins = raw["boxes"].transpose(1, 2).reshape(pixels.shape[0], -1, 4, 16)
        distances = (bins.softmax(3) * torch.arange(16.0, device=bins.device)).sum(3)
        return torch.cat([raw["scores"].transpose(1, 2).sigmoid(), distances], 2)
