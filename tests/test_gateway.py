"""The scanner's API, over a real channel."""

import json
import random
import shutil
import subprocess
import threading
from pathlib import Path

import cv2
import grpc
import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from exine.errors import InputError
from exine.matching import match
from exine.slides import InMemorySlide
from exine.synthetic.demo_species import demo_slide
from exine.synthetic.pair import synthetic_pair
from exine.v1 import gateway_pb2 as api
from exine.v1.gateway_pb2_grpc import GatewayServiceStub
from exine.wire import image_message
from exine_gateway.canvas import Canvas
from exine_serving.memory import Budget
from processes import Server, wait_until
from scanner import header, outcome, scan, tiles, whole_scan


@pytest.fixture(scope="module")
def tall():
    """Too tall to be probed whole, so it is analysed while it arrives."""
    return demo_slide(seed=5, width=2300, height=16000, grains=700)


@pytest.fixture(scope="module")
def small_gateway(server):
    limits = ["--pixel-memory-gb", 0.085, "--max-analyses", 2, "--stall-seconds", 3]
    with (
        Server("gateway", "--server", server.address, *limits) as running,
        grpc.insecure_channel(running.address) as running.channel,
    ):
        yield running


def refusal(channel, messages):
    with pytest.raises(grpc.RpcError) as caught:
        scan(channel, messages)
    return caught.value.code().name, caught.value.details()


@given(st.integers(0, 10**6), st.sampled_from([1, 2, 3, 4, 12]))
def test_a_canvas_reads_like_the_image_whatever_the_tiles(seed, downsample):
    rng = np.random.default_rng(seed)
    height, width = rng.integers(13, 700, 2).tolist()
    pixels, (x, y) = rng.integers(0, 255, (height, width, 3), np.uint8), rng.integers(-999, 999, 2)
    canvas = Canvas([api.Region(x=x, y=y, width=width, height=height)], Budget("gateway", 1))
    side = int(rng.integers(60, 400))
    places = [(a, b) for a in range(0, width, side) for b in range(0, height, side)]
    for left, top in rng.permutation(places).tolist():
        assert canvas.first_gap()
        canvas.add(x + left, y + top, pixels[top : top + side, left : left + side])
    assert not canvas.first_gap()
    window = (0, 0, *canvas.size_at(downsample), downsample)
    assert np.array_equal(canvas.read_region(*window), InMemorySlide(pixels).read_region(*window))
    with pytest.raises(InputError, match="outside every"):
        canvas.add(x + width, y, pixels)


def test_shuffled_tiles_give_the_grains_of_analyze(channel, analyzer, slide):
    parts = list(tiles(slide.pixels, 333, origin=(-700, 5000)))
    random.Random(0).shuffle(parts)
    done = scan(channel, [header((-700, 5000, 2600, 1900)), *parts])
    expected = analyzer.analyze(slide.pixels)
    assert done.found.boxes - [-700, 5000] * 2 == pytest.approx(expected.boxes, abs=0.01)
    assert done.species == expected.species.tolist()
    assert (done.summary.complete, dict(done.summary.counts)) == (True, expected.counts)
    assert (done.summary.detector.name, done.summary.classifier.version) == ("starter", 1)


def test_a_scan_in_row_order_needs_less_memory_than_the_slide(small_gateway, analyzer, tall):
    assert tall.pixels.size > 0.1e9
    done = scan(small_gateway.channel, [header((0, 0, 2300, 16000)), *tiles(tall.pixels, 600, 560)])
    expected = analyzer.analyze(tall.pixels)
    same = match(done.found, expected.boxes, 0.8)
    assert done.summary.complete
    assert len(done.found) + expected.total - 2 * (same >= 0).sum() <= 3
    assert (expected.species[same] == done.species).mean() > 0.99
    assert any(0 < step.analyzed < step.received < 1 for step in done.progress)
    assert small_gateway.metric("exine_held_bytes") == 0


def test_a_scan_that_does_not_fit_is_refused_and_freed(small_gateway, tall):
    upwards = list(tiles(tall.pixels))[::-1]
    code, details = refusal(small_gateway.channel, [header((0, 0, 2300, 16000)), *upwards])
    assert (code, "from the top down" in details) == ("RESOURCE_EXHAUSTED", True)
    assert small_gateway.metric("exine_held_bytes") == 0


def test_callers_that_stall_or_vanish_are_dropped_and_overload_is_named(small_gateway, slide):
    release = threading.Event()

    def stalling():
        yield from list(whole_scan(slide.pixels))[:3]
        release.wait(60)

    stub = GatewayServiceStub(small_gateway.channel)
    stalled, vanishing = (stub.AnalyzeScan(stalling()) for _ in range(2))
    next(stalled), next(vanishing)
    assert refusal(small_gateway.channel, whole_scan(slide.pixels))[0] == "RESOURCE_EXHAUSTED"
    vanishing.cancel()
    with pytest.raises(grpc.RpcError, match="no message came for 3 seconds"):
        list(stalled)
    release.set()
    wait_until(lambda: small_gateway.metric("exine_held_bytes") == 0)
    assert scan(small_gateway.channel, whole_scan(slide.pixels)).summary.complete


@pytest.mark.parametrize("name", ["slide", "tall"])
def test_a_gap_makes_the_slide_incomplete(channel, request, name):
    pixels = request.getfixturevalue(name).pixels
    messages = list(whole_scan(pixels, classifier=""))
    gap = messages.pop(-2).tile
    summary = scan(channel, messages).summary
    assert (summary.complete, dict(summary.counts)) == (False, {})
    assert f"x={gap.x}, y={gap.y}" in summary.problems[0]


def test_only_the_declared_regions_are_counted(channel, slide):
    regions = [(0, 0, 900, 1000), (900, 0, 300, 1000), (1500, 1100, 1100, 800)]
    sent = [m for m in tiles(slide.pixels, 1024) if (m.tile.x, m.tile.y) != (0, 1024)]
    done = scan(
        channel, [header(*regions), *(m for m in sent if (m.tile.x, m.tile.y) != (2048, 0))]
    )

    def inside(boxes, slack):
        areas = np.array([[0, 0, 1200, 1000], [1500, 1100, 2600, 1900]])
        clearance = (boxes[:, None] - areas) * [1, 1, -1, -1]
        return (clearance >= -slack).all(2).any(1)

    assert done.summary.complete
    assert inside(done.found.boxes, 40).all()
    assert set(np.flatnonzero(inside(slide.boxes, 0))) <= set(match(done.found, slide.boxes))


def test_one_field(channel, analyzer, slide):
    field = slide.pixels[:1000, :1200]
    request = api.AnalyzeFieldRequest(
        image=image_message(field), options={"classifier": {"name": "demo"}}
    )
    reply = GatewayServiceStub(channel).AnalyzeField(request)
    assert dict(reply.summary.counts) == analyzer.analyze(field).counts
    assert len(reply.grains) == sum(reply.summary.counts.values()) > 10


def test_a_hologram(channel):
    pair = synthetic_pair(3, 400, 300, 50)
    optics = {"wavelength_um": 0.532, "pixel_um": 2, "nearest_um": 800, "farthest_um": 2000}
    content = pair.hologram.tobytes()
    messages = [
        api.AnalyzeHologramRequest(header={"instrument": optics, "width": 400, "height": 300}),
        api.AnalyzeHologramRequest(chunk=content[:1001]),
        api.AnalyzeHologramRequest(chunk=content[1001:]),
    ]
    *batches, last = GatewayServiceStub(channel).AnalyzeHologram(iter(messages))
    truth = len(pair.truth()["hologram_grains"])
    assert last.summary.counts["unclassified"] == len(batches[0].grains.grains)
    assert len(batches[0].grains.grains) == pytest.approx(truth, abs=3)


@pytest.mark.parametrize(
    ("messages", "code", "words"),
    [
        ([], "INVALID_ARGUMENT", "must be the header"),
        ([header()], "INVALID_ARGUMENT", "from 1 to 1000 regions"),
        ([header((0, 0, 0, 9))], "INVALID_ARGUMENT", "no width"),
        ([header((0, 0, 2**32 - 1, 2**32 - 1))], "OUT_OF_RANGE", "over the limit"),
        ([header((0, 0, 9, 9), microns_per_pixel=np.nan)], "INVALID_ARGUMENT", "mpp must be"),
        ([header((0, 0, 9, 9), classifier="../x")], "NOT_FOUND", "no model named"),
        ([header((0, 0, 9, 9))] * 2, "INVALID_ARGUMENT", "must be a tile"),
    ],
)
def test_a_wrong_scan_gets_a_clear_status(channel, messages, code, words):
    status, details = refusal(channel, messages)
    assert (status, words in details) == (code, True)


SIZES = st.sampled_from([0, 1, 8, 8, 8, 4097, 2**32 - 1])
PLACES = st.sampled_from([0, 0, 0, 4, -(2**31), 2**31 - 1])
NUMBERS = st.sampled_from([None, None, None, 0, -1, 0.5, 20, np.nan, np.inf])
IMAGES = st.fixed_dictionaries(
    {
        "format": st.sampled_from([0, 1, 1, 3, 99]),
        "width": SIZES,
        "height": SIZES,
        "stride": st.sampled_from([0, 0, 1, 24, 2**32 - 1]),
        "data": st.sampled_from([0, 3, 64, 192, 192]).map(bytes),
    }
)


@settings(max_examples=150, phases=[Phase.generate])
@given(
    st.lists(st.tuples(PLACES, PLACES, SIZES, SIZES), min_size=1, max_size=2),
    st.fixed_dictionaries({"microns_per_pixel": NUMBERS, "grain_px": NUMBERS}),
    st.lists(st.fixed_dictionaries({"x": PLACES, "y": PLACES, "image": IMAGES}), max_size=2),
)
def test_any_messages_get_an_answer_or_a_refusal(server, channel, regions, options, parts):
    messages = [header(*regions, **options), *(api.AnalyzeScanRequest(tile=p) for p in parts)]
    call = GatewayServiceStub(channel).AnalyzeScan(iter(messages), timeout=30)
    try:
        assert outcome(call).summary.request_id
    except grpc.RpcError:
        assert call.code().name in ("INVALID_ARGUMENT", "OUT_OF_RANGE")


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_node_example(server, analyzer, slide, tmp_path):
    cv2.imwrite(tmp_path / "slide.ppm", slide.pixels[..., ::-1])
    script = Path(__file__).parents[1] / "clients/node/scan.js"
    command = ["node", script, server.address, tmp_path / "slide.ppm", "demo"]
    summary = json.loads(
        subprocess.run(command, capture_output=True, check=True, timeout=99).stdout
    )
    assert summary["counts"] == analyzer.analyze(slide.pixels).counts
