"""Whole slides through the Python API, the real services and the shipped models."""

import asyncio
import itertools
import json
import os
from collections import Counter
from concurrent import futures

import cv2
import grpc
import numpy as np
import pytest

from exine import Analyzer
from exine.boxes import Detections, paired_iou
from exine.errors import ServiceError
from exine.matching import match
from exine.scale import grain_sizes, levels_for
from exine.synthetic import debris
from exine.synthetic.demo_species import demo_grain, demo_slide
from exine.synthetic.slide import compose_slide, empty_glass
from exine.v1 import detector_pb2_grpc
from exine_trainer.labelled import read_splits
from exine_trainer.scoring import score_detections
from processes import Server, exine
from test_slides import save_svs


def assert_same_grains(result, boxes, species=None):
    matched = match(Detections(result.boxes, result.scores), boxes)
    assert result.complete
    assert sorted(matched) == list(range(len(boxes)))
    if species is not None:
        assert (result.species != np.array(species)[matched]).sum() <= len(boxes) // 60


def test_every_grain_is_found_and_named(analyzer, slide, slide_file):
    result = analyzer.analyze(slide_file)
    assert_same_grains(result, slide.boxes, slide.species)
    matched = match(Detections(result.boxes, result.scores), slide.boxes)
    assert np.abs((result.boxes - slide.boxes[matched]).mean(0)).max() < 2
    assert paired_iou(result.boxes, slide.boxes[matched]).mean() > 0.9
    used = {"name": "starter", "version": 1, "runtime": "openvino-int8"}
    assert used.items() <= result.provenance["detector"].items()


@pytest.mark.parametrize("tile_px", [192, 333, 512])
def test_the_tile_size_does_not_change_the_grains(analyzer, slide, tile_px):
    assert_same_grains(analyzer.analyze(slide.pixels, tile_px=tile_px), slide.boxes, slide.species)


@pytest.mark.parametrize(("left", "top", "right"), [(1, 0, 0), (13, 27, 5), (250, 131, 1497)])
def test_a_shifted_slide_gives_the_same_grains(analyzer, slide, left, top, right):
    moved = np.pad(slide.pixels, ((top, 3), (left, right), (0, 0)), constant_values=229)
    assert_same_grains(analyzer.analyze(moved), slide.boxes + [left, top] * 2, slide.species)


@pytest.mark.parametrize(("width", "height"), [(1025, 1023), (2599, 257), (301, 1900)])
def test_a_cropped_slide_has_each_whole_grain_once(analyzer, slide, width, height):
    result = analyzer.analyze(slide.pixels[:height, :width])
    matched = match(
        Detections(result.boxes, result.scores), slide.boxes.clip(0, [width, height] * 2)
    )
    whole = np.flatnonzero((slide.boxes[:, 2:] <= (width, height)).all(1))
    assert set(whole) <= set(matched)
    assert (matched >= 0).all()


@pytest.mark.parametrize("zoom", [0.25, 0.5, 3])
def test_the_scale_is_found_at_any_magnification(analyzer, slide, zoom):
    pixels = cv2.resize(slide.pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    assert_same_grains(analyzer.analyze(pixels), slide.boxes * zoom)


@pytest.mark.parametrize("sizes", [[30, 300], [40] * 30 + [420], [200] * 4 + [36]])
def test_large_and_small_taxa_on_one_slide_are_all_found(analyzer, sizes):
    rng = np.random.default_rng(5)
    queue = sorted((sizes * 40)[:60], reverse=True)
    remaining = iter(queue)
    mixed = compose_slide(
        rng,
        empty_glass(rng, 4200, 3000, 0),
        60,
        lambda rng: (*demo_grain(rng)[:2], next(remaining)),
    )
    assert_same_grains(analyzer.analyze(mixed.pixels), mixed.boxes)


def test_one_speck_that_passes_for_a_grain_does_not_set_the_scale():
    sizes = np.array([19, *np.linspace(75, 130, 100)])
    seen = Detections(np.outer(sizes, [0, 0, 1, 1]), np.full(101, 0.9))
    assert levels_for(*grain_sizes(seen), pixels=140_000_000)[0].downsample == 4
    assert levels_for(*grain_sizes(seen[np.arange(5)]), pixels=140_000_000)[0].downsample == 1


def test_a_few_grains_on_a_large_slide_are_found(analyzer):
    sparse = demo_slide(seed=3, width=9000, height=6000, grains=3)
    assert_same_grains(analyzer.analyze(sparse.pixels), sparse.boxes)


def test_a_pyramid_gives_the_same_grains_and_its_scale(analyzer, slide, tmp_path):
    save_svs(tmp_path / "s.svs", slide.pixels)
    result = analyzer.analyze(tmp_path / "s.svs")
    assert_same_grains(result, slide.boxes, slide.species)
    assert result.provenance["mpp"] == 0.5


def test_a_given_grain_size_replaces_the_probe(analyzer, slide):
    result = analyzer.analyze(slide.pixels, grain_px=70)
    assert_same_grains(result, slide.boxes)
    assert result.provenance["scale_source"] == "grain_px"


@pytest.mark.parametrize("shape", [(1, 1), (3, 5000), (900, 1400)])
@pytest.mark.parametrize("grey", [0, 128, 255])
def test_a_blank_image_has_no_grains(analyzer, shape, grey):
    result = analyzer.analyze(np.full(shape, grey, np.uint8))
    assert result.complete
    assert result.total == 0
    assert result.picture().shape[2] == 3


def test_bubbles_dust_and_fibres_are_not_grains(analyzer):
    rng = np.random.default_rng(1)
    sizes = {debris.air_bubble: 200, debris.droplet: 120, debris.speck: 25, debris.fibre: 250}

    def source(rng):
        kind = rng.choice(list(sizes))
        return "", kind(rng), sizes[kind] * rng.uniform(0.25, 1)

    dirty = compose_slide(rng, empty_glass(rng, 3000, 2000, 0), 80, source)
    assert analyzer.analyze(dirty.pixels).total <= 1


def test_it_works_inside_a_running_event_loop(analyzer, slide):
    async def notebook_cell():
        return analyzer.analyze(slide.pixels)

    assert asyncio.run(notebook_cell()).total == len(slide.boxes)


def test_a_failed_tile_makes_the_slide_incomplete(channel, slide_file, tmp_path):
    real = detector_pb2_grpc.DetectorServiceStub(channel)

    calls = itertools.count()

    class DamagingProxy(detector_pb2_grpc.DetectorServiceServicer):
        def DescribeDetector(self, request, context):
            return real.DescribeDetector(request)

        def DetectStream(self, messages, context):
            messages = list(messages)
            messages[0].request.image.height += next(calls) % 2
            return real.DetectStream(iter(messages))

    with futures.ThreadPoolExecutor(4) as pool:
        proxy = grpc.server(pool)
        detector_pb2_grpc.add_DetectorServiceServicer_to_server(DamagingProxy(), proxy)
        address = f"127.0.0.1:{proxy.add_insecure_port('127.0.0.1:0')}"
        proxy.start()
        done = exine(
            "analyze", slide_file, "--out", tmp_path, "--server", address, "--grain-px", 30
        )
        proxy.stop(None).wait()
    assert done.returncode == 1
    assert "incomplete: the tile at" in done.stderr
    result = json.loads((tmp_path / "slide.jpg/result.json").read_text())
    assert result["complete"] is False
    assert result["grains"]
    assert (
        (tmp_path / "summary.csv").read_text().splitlines()[1].startswith("slide.jpg,incomplete,,,")
    )


def test_a_server_that_dies_mid_slide_gives_an_error_and_no_count(slide):
    with (
        Server("detector") as dying,
        Analyzer(server=dying.address) as analyzer,
        pytest.raises(ServiceError, match="cannot reach the detector"),
    ):
        analyzer.analyze(slide.pixels, tile_px=192, progress=lambda *_: dying.process.kill())


def test_openvino_counts_as_float_torch_does(analyzer):
    pixels = demo_slide(seed=4, width=4400, height=3400, grains=600).pixels
    with (
        Server("all", env=os.environ | {"EXINE_RUNTIME": "torch"}) as torch,
        Analyzer(server=torch.address, classifier="demo") as reference,
    ):
        expected = reference.analyze(pixels)
    served = analyzer.analyze(pixels)
    assert expected.provenance["classifier"]["runtime"] == "torch-float"
    assert served.total == pytest.approx(expected.total, rel=0.005)
    assert (Counter(served.counts) - Counter(expected.counts)).total() <= 0.005 * expected.total


def test_skin_is_not_pollen(analyzer, data):
    assert analyzer.analyze(data / "slide-formats/cmu-1-small-region.svs").total <= 5


def test_real_cedar_grains_are_found_among_droplets(analyzer, data):
    for name in ("268", "274", "277"):
        result = analyzer.analyze(data / f"cedar-fields/Snap_2025-03-24_azumi_2_{name}.jpg")
        assert result.total == 1
        assert 280 < result.boxes[0, 2] - result.boxes[0, 0] < 420


def test_a_simulated_slide_of_real_grains(analyzer, data):
    truth = json.loads((data / "pairs/train-3/truth.json").read_text())
    result = analyzer.analyze(data / "pairs/train-3/optical.jpg")
    boxes = np.array([grain["box"] for grain in truth["grains"]])
    assert score_detections([Detections(result.boxes, result.scores)], [boxes]).f1 > 0.99


def test_a_detector_that_was_taught_small_grains_is_shown_them(server, analyzer, starter_as):
    pixels = demo_slide(seed=6, width=4000, height=3600, grains=80).pixels
    starter_as("spread", size_spread=3.5)
    with Analyzer(server=server.address, detector="spread") as finer:
        assert finer.analyze(pixels).provenance["downsamples"][0] == 2
    assert analyzer.analyze(pixels).provenance["downsamples"][0] == 4


def test_faint_grains_are_searched_more_finely_than_clear_ones(analyzer):
    scan = demo_slide(seed=8, width=7000, height=5200, grains=400)
    clear = analyzer.analyze(scan.pixels)
    assert clear.provenance["downsamples"][0] == 6
    assert score_detections([clear.detections], [scan.boxes]).f1 > 0.99
    noise = cv2.resize(np.random.default_rng(0).normal(0, 4, (1000, 1400, 3)), (7000, 5200))
    faint = analyzer.analyze((200 + 0.07 * scan.pixels + noise).astype(np.uint8))
    assert faint.provenance["downsamples"][0] <= 4


def test_a_large_scan_of_real_faint_grains_is_counted_as_well_as_its_photos(analyzer, data):
    photos = read_splits(data / "maize", "validation")[0][:72]
    scan = np.vstack([np.hstack([p.pixels for p in photos[row::8]]) for row in range(8)])
    boxes = [p.boxes + np.tile(divmod(index, 8), 2) * 640 for index, p in enumerate(photos)]
    result = analyzer.analyze(cv2.resize(scan, None, fx=1.1, fy=1.1))
    assert score_detections([result.detections], [1.1 * np.vstack(boxes)]).f1 > 0.94


def test_a_taught_species_is_searched_for_even_if_the_probe_sees_only_larger_ones(analyzer):
    rng = np.random.default_rng(2)
    sizes = iter([*[300] * 60, 75])
    glass = empty_glass(rng, 9000, 8000, 0)
    scan = compose_slide(rng, glass, 61, lambda rng: (*demo_grain(rng)[:2], next(sizes)))
    result = analyzer.analyze(scan.pixels)
    assert result.provenance["downsamples"][0] <= 6
    assert_same_grains(result, scan.boxes)


def test_tiles_that_a_scanner_left_blank_are_not_searched(analyzer, server, slide):
    def searched(pixels):
        before = server.metric("exine_detector_tiles_total")
        total = analyzer.analyze(pixels, grain_px=80, tile_px=256).total
        return total, server.metric("exine_detector_tiles_total") - before

    total, tiles = searched(np.pad(slide.pixels, ((0, 0), (0, 9000), (0, 0)), constant_values=229))
    assert (total, tiles < 2 * searched(slide.pixels)[1]) == (len(slide.boxes), True)
