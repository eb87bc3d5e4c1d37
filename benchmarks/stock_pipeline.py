"""What a lab would assemble from the paper: SAHI with ultralytics, then batched torchvision.

`stock_pipeline.py SLIDE [DEVICE DOWNSAMPLE]`. It has the `starter` weights, all cores, and every
other setting at its default. On a GPU it is warm, in half precision, with batches of tiles.
Imports and the loading of models are not timed.
"""

import json
import sys
import timeit

import torch
from PIL import Image
from torchvision.models import mobilenet_v3_large
from torchvision.transforms import v2

from benchmarks.measuring import warm_seconds
from exine.cores import usable_cores
from exine_serving.manifest import read_manifest
from exine_serving.store import SHIPPED
from exine_trainer.detector.network import GrainDetector
from exine_trainer.export import load_weights

PAPER_TILE_PX = 640
PAPER_CROP_PX = 112


def main(slide: str, device: str = "cpu", downsample: str = "1") -> None:
    # After `exine_trainer`, whose import turns off the network calls of ultralytics.
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction
    from ultralytics import YOLO

    on_gpu, step = device != "cpu", int(downsample)
    precision = torch.float16 if on_gpu else torch.float32
    detector = GrainDetector()
    load_weights(detector, SHIPPED / "starter/1")
    yolo = YOLO("yolov8s.yaml")
    yolo.model = detector.yolo.eval()
    yolo.overrides["quantize"] = torch.finfo(precision).bits
    # ultralytics sets its own thread count, one on two cores, when it first predicts.
    yolo.add_callback("on_predict_start", lambda _: torch.set_num_threads(usable_cores()))
    threshold = read_manifest(SHIPPED / "starter/1").min_score
    model = AutoDetectionModel.from_pretrained(
        "ultralytics", model=yolo, confidence_threshold=threshold, device=device
    )
    # Untrained, which changes its answers but not its time.
    classifier = mobilenet_v3_large(num_classes=4).eval().to(device, precision)
    prepare = v2.Compose([v2.Resize((PAPER_CROP_PX,) * 2), v2.PILToTensor()])
    Image.MAX_IMAGE_PIXELS, grains = None, []

    @torch.inference_mode()
    def analyze() -> None:
        image = Image.open(slide).convert("RGB")
        found = get_sliced_prediction(
            image.reduce(step) if step > 1 else image,
            model,
            PAPER_TILE_PX,
            PAPER_TILE_PX,
            verbose=0,
            batch_size=16 if on_gpu else 1,
        ).object_prediction_list
        boxes, species = [[step * float(c) for c in each.bbox.to_xyxy()] for each in found], []
        for start in range(0, len(boxes), 64):
            crops = torch.stack([prepare(image.crop(box)) for box in boxes[start : start + 64]])
            species += map(str, classifier(crops.to(device).to(precision) / 255).argmax(1).tolist())
        grains[:] = [
            {"box": box, "score": float(grain.score.value), "species": name}
            for box, grain, name in zip(boxes, found, species, strict=True)
        ]

    seconds = warm_seconds(analyze, 1) if on_gpu else timeit.timeit(analyze, number=1)
    assert yolo.predictor.model.fp16 == on_gpu
    print(json.dumps({"seconds": seconds, "grains": grains, "total": len(grains)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
