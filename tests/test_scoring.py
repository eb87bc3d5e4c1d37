import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from exine.boxes import Detections
from exine_trainer.detector.packaging import passes_gate
from exine_trainer.scoring import DetectionScores, score_detections


def coco_boxes(image, boxes):
    return [
        {"image_id": image, "category_id": 1, "bbox": [x0, y0, x1 - x0, y1 - y0]}
        for x0, y0, x1, y1 in boxes.tolist()
    ]


@pytest.mark.parametrize("seed", range(5))
def test_map50_equals_pycocotools(seed):
    rng = np.random.default_rng(seed)
    truths, found, annotations, results = [], [], [], []
    for image in range(6):
        corners = rng.uniform(0, 200, (15, 2))
        truths.append(np.hstack([corners, corners + 40]))
        boxes = truths[-1][rng.integers(15, size=22)] + rng.normal(0, 5, (22, 4))
        found.append(Detections(boxes, rng.random(22)))
        annotations += coco_boxes(image, truths[-1])
        scored = zip(coco_boxes(image, boxes), found[-1].scores, strict=True)
        results += [box | {"score": score} for box, score in scored]
    coco = COCO()
    coco.dataset = {
        "info": {},
        "images": [{"id": image} for image in range(6)],
        "categories": [{"id": 1}],
        "annotations": [
            a | {"id": i, "area": 1600, "iscrowd": 0} for i, a in enumerate(annotations, 1)
        ],
    }
    coco.createIndex()
    theirs = COCOeval(coco, coco.loadRes(results), "bbox")
    theirs.evaluate()
    theirs.accumulate()
    theirs.summarize()
    assert score_detections(found, truths).average_precision == pytest.approx(theirs.stats[1])


def test_a_second_box_on_one_grain_is_a_false_one():
    truth = np.array([[0.0, 0, 10, 10], [50, 50, 60, 60], [90, 0, 99, 9], [0, 90, 9, 99]])
    scores = score_detections([Detections(truth[[0, 0, 1]], np.array([0.9, 0.8, 0.7]))], [truth])
    assert (scores.precision, scores.recall, scores.count_error) == (2 / 3, 0.5, -0.25)


@pytest.mark.parametrize(
    ("f1", "count_error", "passes"), [(0.949, 0.003, True), (0.94, 0, False), (0.96, -0.01, False)]
)
def test_the_int8_gate(f1, count_error, passes):
    reference = DetectionScores(1, 1, 1, 0.95, 0)
    assert passes_gate(reference, DetectionScores(1, 1, 1, f1, count_error)) is passes
