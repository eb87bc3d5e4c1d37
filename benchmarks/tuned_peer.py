"""The best that an expert could assemble: SAHI on a reduced slide, and OpenVINO for both networks.

`tuned_peer.py SLIDE DOWNSAMPLE CLASSIFIER`. It has exine's weights and its INT8 detector. Imports
and the loading of models are not timed. It prints JSON.
"""

import json
import sys

import cv2
import numpy as np
import openvino
from sahi.models.base import DetectionModel
from sahi.predict import get_sliced_prediction
from sahi.prediction import ObjectPrediction

from benchmarks.measuring import warm_seconds
from exine.slides import InMemorySlide
from exine_serving.classification import name_grains
from exine_serving.detection import find_grains
from exine_serving.manifest import FLOAT_FILE, INT8_FILES, read_manifest
from exine_serving.runtime import CHUNK
from exine_serving.store import ModelStore

_TILE_PX = 640


def compiled(path, shapes: dict):
    """With OpenVINO's defaults, which use every core and, where the CPU has it, bfloat16."""
    model = openvino.Core().read_model(path)
    model.reshape(shapes)
    network = openvino.compile_model(model, "CPU")

    def infer(*inputs):
        return network(inputs, share_inputs=True)[0]

    infer.chunk = CHUNK
    return infer


class Yolo(DetectionModel):
    def set_model(self, model, **_) -> None:
        self.model = model

    def perform_inference(self, image) -> None:
        below, beside = (_TILE_PX - side for side in image.shape[:2])
        tile = cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_CONSTANT, value=[114] * 3)
        self._original_predictions = find_grains(self.model, tile, self.confidence_threshold)

    def _create_object_prediction_list_from_original_predictions(
        self, shift_amount_list, full_shape_list
    ) -> None:
        found, shift = self._original_predictions, np.ravel(shift_amount_list).tolist()
        place = {"shift_amount": shift, "full_shape": np.ravel(full_shape_list).tolist()}
        self._object_prediction_list_per_image = [
            [
                ObjectPrediction(box, 0, "grain", score=score, **place)
                for box, score in zip(found.boxes.tolist(), found.scores.tolist(), strict=True)
            ]
        ]


def main(slide: str, downsample: str, classifier: str) -> None:
    step, store = int(downsample), ModelStore()
    finder, namer = (store.locate(name)[1] for name in ("starter", classifier))
    yolo = Yolo(
        model=compiled(finder / INT8_FILES[0], {"pixels": [1, _TILE_PX, _TILE_PX, 3]}),
        confidence_threshold=read_manifest(finder).min_score,
        device="cpu",
    )
    manifest = read_manifest(namer)
    shapes = {
        "squares": [CHUNK, *[manifest.input_px] * 2, 3],
        "glass": [CHUNK, 3],
        "sizes": [CHUNK],
    }
    mobilenet = compiled(
        namer / (INT8_FILES[0] if manifest.precision == "int8" else FLOAT_FILE), shapes
    )
    grains = []

    def analyze() -> None:
        image = cv2.imread(slide, cv2.IMREAD_COLOR_RGB)
        small = cv2.resize(image, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
        found = get_sliced_prediction(
            small, yolo, _TILE_PX, _TILE_PX, perform_standard_pred=False, verbose=0
        ).object_prediction_list
        boxes, whole = (
            np.array([each.bbox.to_xyxy() for each in found]) * step,
            InMemorySlide(image),
        )
        squares = np.stack([manifest.framing.square(whole, box) for box in boxes])
        verdicts = name_grains(mobilenet, manifest, squares, (boxes[:, 2:] - boxes[:, :2]).max(1))
        names = np.array([*manifest.classes, "unknown"])[verdicts.answers]
        grains[:] = [
            {"box": box.tolist(), "score": each.score.value, "species": name}
            for box, each, name in zip(boxes, found, names, strict=True)
        ]

    print(json.dumps({"seconds": warm_seconds(analyze, 1), "grains": grains}))


if __name__ == "__main__":
    main(*sys.argv[1:])
