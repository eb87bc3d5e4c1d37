"""What a lab would assemble from the paper: SAHI with ultralytics, then batched torchvision.

Run by `benchmarks.speed`, as `stock_pipeline.py SLIDE`. It has the `starter` weights, all
cores, and every other setting at its default. Imports and the loading of models are not timed.
"""

import json
import os
import sys
import time
from pathlib import Path

import torch
from PIL import Image
from torchvision.models import mobilenet_v3_large
from torchvision.transforms import v2

from exine_serving.manifest import read_manifest
from exine_serving.store import SHIPPED
from exine_trainer.detector.network import GrainDetector
from exine_trainer.export import load_weights

PAPER_TILE_PX = 640
PAPER_CROP_PX = 112


def main(slide: Path) -> None:
    # After `exine_trainer`, whose import turns off the network calls of ultralytics.
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction
    from ultralytics import YOLO

    detector = GrainDetector()
    load_weights(detector, SHIPPED / "starter/1")
    yolo = YOLO("yolov8s.yaml")
    yolo.model = detector.yolo.eval()
    threshold = read_manifest(SHIPPED / "starter/1").min_score
    model = AutoDetectionModel.from_pretrained(
        "ultralytics", model=yolo, confidence_threshold=threshold, device="cpu"
    )
    # Untrained, which changes its answers but not its time.
    classifier = mobilenet_v3_large(num_classes=4).eval()
    Image.MAX_IMAGE_PIXELS, started = None, time.perf_counter()
    image = Image.open(slide).convert("RGB")
    # ultralytics sets its own thread count, one on two cores, when it first predicts.
    yolo.add_callback("on_predict_start", lambda _: torch.set_num_threads(os.cpu_count()))
    found = get_sliced_prediction(image, model, PAPER_TILE_PX, PAPER_TILE_PX, verbose=0)
    boxes = [[float(c) for c in grain.bbox.to_xyxy()] for grain in found.object_prediction_list]

    prepare = v2.Compose(
        [v2.Resize((PAPER_CROP_PX,) * 2), v2.PILToTensor(), v2.ToDtype(torch.float32, scale=True)]
    )
    species = []
    with torch.inference_mode():
        for start in range(0, len(boxes), 64):
            crops = torch.stack([prepare(image.crop(box)) for box in boxes[start : start + 64]])
            species += map(str, classifier(crops).argmax(1).tolist())

    grains = [
        {"box": box, "score": float(grain.score.value), "species": name}
        for box, grain, name in zip(boxes, found.object_prediction_list, species, strict=True)
    ]
    print(json.dumps({"seconds": time.perf_counter() - started, "grains": grains}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
