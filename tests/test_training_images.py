"""The labels of generated and augmented images sit on their grains."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from exine.boxes import paired_iou
from exine.synthetic.grains import Taxon, draw_grain
from exine_trainer.labelled import LabelledImage, random_window
from exine_trainer.starter.cutouts import cut_out
from exine_trainer.starter.scenes import SceneMaker

seeds = st.integers(0, 2**32)


def box_around(mask):
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return np.array([x, y, x + width, y + height])


@given(seeds, st.floats(12, 300), st.floats(0, 7), st.sampled_from([1, -1, 0.8]))
def test_a_posed_grain_fills_its_box(seed, diameter, angle, squash):
    rng = np.random.default_rng(seed)
    posed, box = draw_grain(Taxon(aspect=0.6, taper=0.2), rng).posed(diameter, angle, squash)
    covered = box_around(posed.layers[..., 3] > 0.5) - len(posed.layers) / 2
    assert covered == pytest.approx(box, abs=1 + diameter / 100)


@given(seeds, st.floats(0.5, 2))
def test_a_windows_box_follows_its_grain(seed, zoom):
    pixels = np.full((500, 700, 3), 220, np.uint8)
    cv2.ellipse(pixels, ((299.5, 199.5), (60, 30), 0), (0, 0, 0), -1)
    source = LabelledImage(pixels, np.array([[270.0, 185, 330, 215]]))
    window = random_window(np.random.default_rng(seed), source, 256, zoom)
    green = window.pixels[..., 1]
    seen = box_around(green < np.median(green) * 0.6)
    if seen[0] > 0 and seen[1] > 0 and seen[2:].max() < 256:
        assert paired_iou(window.boxes, seen[None]).item() > 0.85


def test_a_cut_out_follows_the_edge_of_a_clear_grain():
    photo = np.full((120, 160, 3), 225, np.uint8)
    cv2.ellipse(photo, ((80, 60), (140, 100), 0), (190, 190, 190), 3)
    assert box_around(cut_out(photo).layers[..., 3] > 0.5) == pytest.approx([8, 8, 152, 112], abs=3)


def test_scenes_are_seeded_and_their_boxes_lie_within_them():
    photo = np.full((90, 90, 3), 225, np.uint8)
    cv2.circle(photo, (45, 45), 40, (120, 30, 80), -1)

    def scenes():
        rng = np.random.default_rng(0)
        maker = SceneMaker(rng, [cut_out(photo)], [np.full((400, 500, 3), 128, np.uint8)], taxa=12)
        return [maker(rng, 256) for _ in range(120)]

    first, second = scenes(), scenes()
    assert all(np.array_equal(a.pixels, b.pixels) for a, b in zip(first, second, strict=True))
    boxes = np.vstack([scene.boxes for scene in first])
    assert len(boxes) > 500
    assert ((boxes[:, :2] >= 0) & (boxes[:, :2] < boxes[:, 2:]) & (boxes[:, 2:] <= 256)).all()
    assert 10 < sum(not len(scene.boxes) for scene in first) < 60
