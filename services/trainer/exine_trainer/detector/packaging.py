"""Turn a trained detector into a model folder, with INT8 if that passes the accuracy gate."""

import logging
import timeit
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from exine.boxes import Detections
from exine_serving.detection import find_grains, padded
from exine_serving.manifest import FLOAT_FILE, DetectorManifest
from exine_trainer import export
from exine_trainer.detector.network import GrainDetector, ServedDetector
from exine_trainer.labelled import LabelledImage
from exine_trainer.scoring import DetectionScores, score_detections
from exine_trainer.torch_networks import TorchNetwork

logger = logging.getLogger(__name__)

_MAX_F1_LOSS = 0.003
_MAX_COUNT_CHANGE = 0.005
# The last convolution of each branch of the head, and the arithmetic that follows it.
_KEEP_FLOAT = [r".*/cv[23]\.\d/cv[23]\.\d\.2/.*", r"^/(Softmax|Mul|ReduceSum|Sigmoid|Concat).*"]


def detect_all(
    detector: GrainDetector, images: Sequence[LabelledImage], min_score: float
) -> list[Detections]:
    network = TorchNetwork(ServedDetector(detector))
    return [find_grains(network, image.pixels, min_score) for image in images]


def seconds_a_pixel(detector: GrainDetector) -> float:
    """Seconds a pixel on this machine, from which the time for the export is set aside."""
    network, tile = (
        TorchNetwork(ServedDetector(detector)),
        np.zeros((1, 512, 512, 3), np.uint8),
    )
    return min(timeit.repeat(lambda: network(tile), repeat=3, number=1)) / 512**2


def passes_gate(reference: DetectionScores, quantised: DetectionScores) -> bool:
    return (
        reference.f1 - quantised.f1 <= _MAX_F1_LOSS
        and abs(reference.count_error - quantised.count_error) <= _MAX_COUNT_CHANGE
    )


def package_detector(
    detector: GrainDetector,
    manifest: DetectorManifest,
    calibration: Sequence[LabelledImage],
    validation: Sequence[LabelledImage],
    folder: Path,
    try_int8: bool,
) -> DetectorManifest:
    export.save_weights(detector, folder)
    served = ServedDetector(detector)
    inputs = [(padded(image.pixels)[None],) for image in calibration]
    networks = {
        "torch": TorchNetwork(served),
        "float": export.export_float(served, inputs[0], {"pixels": [1, 2]}, folder / FLOAT_FILE),
    }
    if try_int8:
        networks["int8"] = export.export_int8(folder, inputs, _KEEP_FLOAT)
    scores = {}
    for name, network in networks.items():
        found = [
            find_grains(network, image.pixels, manifest.min_score, manifest.discount_cut)
            for image in validation
        ]
        scores[name] = score_detections(found, [image.boxes for image in validation])
        logger.info("%s on validation: %s", name, scores[name])
    passed = try_int8 and passes_gate(scores["torch"], scores["int8"])
    figures = {
        f"{name}_{key}": round(value, 4)
        for name, of_network in scores.items()
        for key, value in asdict(of_network).items()
    }
    return export.seal(
        folder, manifest.model_copy(update={"scores": manifest.scores | figures}), passed
    )
