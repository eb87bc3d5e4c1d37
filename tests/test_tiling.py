"""Tiling and merging, with an ideal detector in place of the network."""

import math

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from exine.boxes import Detections, overlapping_pairs, paired_iou, sides
from exine.matching import match
from exine.seams import survivors
from exine.slides import Slide
from exine.tiling import OVERLAP_PX, STRIDE_PX, Level, plan_tiles

seeds = st.integers(0, 2**32)
tile_sizes = st.integers(192, 1152)


class SizeOnly(Slide):
    _read = close = None


def separate_grains(rng, width, height, smallest, largest):
    boxes = np.zeros((0, 4))
    for _ in range(150):
        size = math.exp(rng.uniform(math.log(smallest), math.log(largest)))
        corner = rng.uniform(0, 1, 2) * [width - size, height - size]
        box = np.array([[*corner, *(corner + size)]])
        if size < min(width, height) and not (paired_iou(boxes, box) > 0).any():
            boxes = np.vstack([boxes, box])
    return boxes


def seen_by(tile, truth, rng):
    """Every grain that reaches into the tile, clipped by it and a little misplaced."""
    boxes = truth / tile.level.downsample - [tile.x, tile.y] * 2
    boxes = (boxes + rng.uniform(-0.7, 0.7, boxes.shape)).clip(0, [tile.width, tile.height] * 2)
    boxes = boxes[sides(boxes).min(1) > 3]
    return Detections(boxes, rng.uniform(0.5, 1, len(boxes)))


def random_boxes(rng, count):
    corners = rng.uniform(0, 400, (count, 2))
    boxes = np.hstack([corners, corners + np.exp(rng.uniform(1, 5, (count, 2)))])
    return Detections(boxes, rng.choice([0.5, 0.7, 0.9], count))


@given(st.integers(1, 9000), st.integers(1, 5000), tile_sizes, st.sampled_from([1, 2, 3, 8]))
def test_tiles_cover_every_pixel_and_overlap(width, height, tile_px, downsample):
    slide = SizeOnly(width, height, None)
    tiles = plan_tiles(slide, [Level(downsample)], tile_px)
    columns = sorted({(tile.x, tile.x + tile.width) for tile in tiles})
    rows = sorted({(tile.y, tile.y + tile.height) for tile in tiles})
    assert len(tiles) == len(columns) * len(rows)
    for spans, extent in ((columns, width), (rows, height)):
        starts, ends = np.array(spans).T
        assert starts[0] == 0
        assert ends[-1] == math.ceil(extent / downsample)
        assert (ends[:-1] - starts[1:] == OVERLAP_PX).all()
        assert (starts % STRIDE_PX == 0).all()
        assert (ends - starts <= tile_px).all()
        assert len(spans) == 1 or (ends - starts > OVERLAP_PX).all()


@given(seeds, st.integers(40, 4000), st.integers(40, 3000), tile_sizes, st.sampled_from([1, 2, 3]))
def test_each_grain_of_any_size_is_counted_once(seed, width, height, tile_px, downsample):
    rng = np.random.default_rng(seed)
    truth = separate_grains(rng, width, height, 14 * downsample, 330 * downsample)
    levels = [Level(downsample), Level(4 * downsample, 20)]
    tiles = plan_tiles(SizeOnly(width, height, None), levels, tile_px)
    found = Detections.joined([t.on_slide(t.owned(seen_by(t, truth, rng))) for t in tiles])
    merged = found[survivors(found)]
    assert sorted(match(merged, truth)) == list(range(len(truth)))


@given(seeds, st.integers(0, 120))
def test_the_grid_index_finds_the_same_pairs_as_trying_all(seed, count):
    boxes = random_boxes(np.random.default_rng(seed), count).boxes
    first, second = np.triu_indices(count, 1)
    overlap = paired_iou(boxes[first], boxes[second]) > 0
    assert np.array_equal(overlapping_pairs(boxes), [first[overlap], second[overlap]])


@given(seeds)
def test_merging_does_not_depend_on_order(seed):
    rng = np.random.default_rng(seed)
    found = random_boxes(rng, 150)
    shuffled = found[rng.permutation(150)]
    merged = shuffled[survivors(shuffled)]
    assert sorted(merged.boxes.tolist()) == sorted(found[survivors(found)].boxes.tolist())


def kept(*rows):
    table = np.array(rows, float)
    return survivors(Detections(table[:, :4], table[:, 4])).tolist()


def test_touching_grains_are_not_fused():
    assert kept([0, 0, 40, 40, 0.9], [26, 0, 66, 40, 0.8]) == [True, True]


def test_a_small_grain_in_the_corner_of_a_large_box_is_kept():
    assert kept([0, 0, 200, 200, 0.9], [0, 0, 30, 30, 0.8]) == [True, True]


def test_a_part_of_a_grain_loses_to_the_grain():
    assert kept([0, 0, 200, 200, 0.9], [70, 60, 110, 100, 0.6]) == [True, False]


def test_a_clump_loses_to_its_grains():
    grains = [[10, 30, 50, 70, 0.9], [50, 30, 90, 70, 0.9]]
    assert kept([0, 0, 100, 100, 0.6], *grains) == [False, True, True]
