"""The default way to train a detector: fine-tune a stored one on windows of the user's fields."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from exine.boxes import Detections, diameters, sides
from exine.matching import match
from exine.scale import RARE_GRAIN_PX
from exine.synthetic.noise import log_uniform
from exine_serving.manifest import DetectorManifest
from exine_trainer.detector.network import GrainDetector
from exine_trainer.detector.packaging import detect_all, package_detector, seconds_a_pixel
from exine_trainer.detector.training import batch_of, train_detector
from exine_trainer.export import load_weights
from exine_trainer.fitting import Schedule, made_ahead
from exine_trainer.jobs.run import Run
from exine_trainer.labelled import LabelledImage, random_window, with_padded_edge
from exine_trainer.scoring import score_detections

_SQUARE_PX = 192
_TYPICAL_GRAIN_PX = (19, 56)
"""The sizes to which the client's choice of scale usually brings a typical grain."""
_MOST_SPREAD = 4
_BY_RARITY_SHARE = 0.4
"""Of the windows, which lie on a grain of a rare size."""
_MOST_EPOCHS = 300
_CHECKED_PIXELS = 3e6
_INT8_PIXELS = 20e6
"""Quantising takes about as long as searching this much with torch."""
_SURE_SCORE = 0.7
_USUAL_THRESHOLD = 0.45


def train_default_detector(run: Run, folder: Path) -> DetectorManifest:
    rng = np.random.default_rng(run.seed)
    data = run.dataset
    detector = GrainDetector()
    load_weights(detector, run.start or run.store.locate("starter")[1])
    training: list[LabelledImage] = []
    validation: list[LabelledImage] = []
    for index in rng.permutation(len(data.samples)).tolist():
        image = LabelledImage(data.pixels(index), data.samples[index].boxes)
        (validation if data.samples[index].validation else training).append(image)

    run.report(stage="checking the labels")
    training, validation = _completed(detector, [training, validation], run)
    validation = _at_most(validation, min(run.seconds * 12_000, 12e6))
    pace = seconds_a_pixel(detector)
    draw = _Windows(rng, training)

    def scores_so_far() -> dict[str, float]:
        some = _at_most(validation, 1e6)
        found = detect_all(detector, some, 0.02)
        return {"map50": score_detections(found, [image.boxes for image in some]).average_precision}

    epochs_a_step = 8 * _SQUARE_PX**2 / sum(image.pixels.size / 3 for image in training)
    schedule = Schedule(max(round(_MOST_EPOCHS / epochs_a_step), 200), 8, learning_rate=0.001)
    try_int8 = run.seconds_left() > 6 * _INT8_PIXELS * pace
    exported_pixels = 4 * sum(image.pixels.size / 3 for image in validation)
    seconds = run.seconds_left() - 15 - (exported_pixels + try_int8 * _INT8_PIXELS) * pace
    supervision = run.supervision("training", seconds, epochs_a_step, scores_so_far)
    batches = made_ahead(lambda: batch_of([draw() for _ in range(schedule.batch_size)]))
    steps = train_detector(detector, schedule, batches, supervision)
    if not steps:
        run.note("no time was left for training, so this is the start model; give more --minutes")

    run.report(stage="exporting", epoch=steps * epochs_a_step)
    done = {"epochs_done": round(steps * epochs_a_step, 1)}
    manifest = DetectorManifest(
        classes=("grain",),
        modalities=(data.modality,),
        grain_size=(10, 96),
        size_spread=round(draw.size_spread, 2),
        min_score=_best_threshold(detector, validation),
        data_digest=data.id,
        recipe={
            "name": "default",
            **asdict(replace(schedule, steps=steps)),
            **done,
            **run.provenance,
        },
        seed=run.seed,
    )
    calibration = [draw() for _ in range(100)]
    return package_detector(detector, manifest, calibration, validation, folder, try_int8)


class _Windows:
    """Draws training squares, at the scales that serving will choose."""

    def __init__(self, rng: np.random.Generator, images: list[LabelledImage]) -> None:
        self._rng, self._images = rng, images
        self._areas = np.array([image.pixels.size for image in images])
        self._boxes = [(image, box) for image in images for box in range(len(image.boxes))]
        boxes = np.vstack([image.boxes for image in images])
        sizes, is_round = diameters(boxes), sides(boxes).min(1) > 0.6 * diameters(boxes)
        self._typical_px = np.median(sizes)
        # A sliver that a frame cuts off is no small grain.
        small_px = np.percentile(sizes[is_round] if is_round.any() else sizes, 2)
        self.size_spread = float(np.clip(self._typical_px / small_px, 1, _MOST_SPREAD))
        half_octaves = np.unique((2 * np.log2(sizes)).round(), return_inverse=True)[1]
        self._rarity = np.bincount(half_octaves)[half_octaves] ** -0.75 * (is_round + 0.1)

    def __call__(self) -> LabelledImage:
        rng, near = self._rng, None
        if rng.random() < _BY_RARITY_SHARE:
            image, near = self._boxes[
                rng.choice(len(self._boxes), p=self._rarity / self._rarity.sum())
            ]
        else:
            image = self._images[rng.choice(len(self._images), p=self._areas / self._areas.sum())]
        least = max(_TYPICAL_GRAIN_PX[0], 0.9 * RARE_GRAIN_PX * self.size_spread)
        zoom = log_uniform(rng, least, max(_TYPICAL_GRAIN_PX[1], 2 * least)) / self._typical_px
        square = random_window(rng, image, _SQUARE_PX, zoom, near)
        return with_padded_edge(rng, square) if rng.random() < 0.2 else square


def _at_most(images: list[LabelledImage], pixels: float) -> list[LabelledImage]:
    totals = np.cumsum([image.pixels.size / 3 for image in images])
    return images[: max(int(np.searchsorted(totals, pixels)), 1)]


def _best_threshold(detector: GrainDetector, validation: Sequence[LabelledImage]) -> float:
    """The usual threshold, moved only as far as validation shows a gain beyond its own noise."""
    found, truths = detect_all(detector, validation, 0.2), [image.boxes for image in validation]
    thresholds = np.arange(0.2, 0.71, 0.05)
    f1 = np.array([score_detections([f.at_least(t) for f in found], truths).f1 for t in thresholds])
    noise = np.sqrt(f1.max() * (1 - f1.max()) / sum(map(len, truths)))
    as_good = thresholds[f1 >= f1.max() - noise]
    return round(float(as_good[np.abs(as_good - _USUAL_THRESHOLD).argmin()]), 3)


def _completed(
    detector: GrainDetector, splits: list[list[LabelledImage]], run: Run
) -> list[list[LabelledImage]]:
    """Unlabelled grains would be learned as background. If there are many, box them by model."""

    def unlabelled(images: list[LabelledImage]) -> list[Detections]:
        found = detect_all(detector, images, _SURE_SCORE)
        return [f[match(f, image.boxes, 0.2) < 0] for f, image in zip(found, images, strict=True)]

    some = _at_most(splits[0], _CHECKED_PIXELS)
    missing, labelled = sum(map(len, unlabelled(some))), sum(len(image.boxes) for image in some)
    if missing <= 0.25 * labelled:
        return splits
    run.note(
        f"the labels look partial: a sample with {labelled} boxes has {missing} more clear grains, "
        "so model-labelled boxes were added to every field"
    )
    return [
        [
            LabelledImage(image.pixels, np.vstack([image.boxes, more.boxes]))
            for image, more in zip(images, unlabelled(images), strict=True)
        ]
        for images in splits
    ]
