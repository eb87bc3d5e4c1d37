"""The API, called through the generated stubs over a real channel."""

import asyncio
import math
import signal
import subprocess
import sys

import grpc
import numpy as np
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)
from hypothesis import given
from hypothesis import strategies as st

from exine import Analyzer
from exine.errors import ServiceError
from exine.v1.classifier_pb2 import ClassifyRequest, ClassifyStreamRequest, Crop
from exine.v1.classifier_pb2_grpc import ClassifierServiceStub
from exine.v1.common_pb2 import Box, Image, ModelRef
from exine.v1.detector_pb2 import DetectRequest, DetectStreamRequest
from exine.v1.detector_pb2_grpc import DetectorServiceStub
from exine.wire import image_message
from exine_serving.health_port import health_port
from processes import Server, exine, wait_until

DEMO = ModelRef(name="demo")
RGB8, BGR8, GRAY8 = 1, 2, 3


@pytest.fixture(scope="module")
def detector(channel):
    return DetectorServiceStub(channel)


@pytest.fixture(scope="module")
def classifier(channel):
    return ClassifierServiceStub(channel)


@pytest.fixture(scope="module")
def tile(slide):
    return slide.pixels[:1200:4, :1300:4].copy()


def refusal(call, request):
    with pytest.raises(grpc.RpcError) as raised:
        call(request)
    return raised.value.code().name, raised.value.details()


def crop_of(slide, index):
    """A grain with loose, lopsided surroundings, as a scanner might cut it."""
    left, top = np.maximum(slide.boxes[index, :2].astype(int) - (45, 30), 0)
    pixels = slide.pixels[top : top + 230, left : left + 250]
    x0, y0, x1, y1 = (slide.boxes[index] - [left, top] * 2).clip(0, pixels.shape[1::-1] * 2)
    return Crop(image=image_message(pixels), box=Box(x0=x0, y0=y0, x1=x1, y1=y1))


def test_pixel_format_and_stride_do_not_change_the_boxes(detector, tile):
    height, width = tile.shape[:2]
    expected = detector.Detect(DetectRequest(image=image_message(tile)))
    assert len(expected.detections) > 20
    assert expected.model == ModelRef(name="starter", version=1)
    rows = np.pad(tile[..., ::-1].reshape(height, -1), ((0, 0), (0, 5))).tobytes()
    for data in (rows, rows[:-5]):
        image = Image(format=BGR8, width=width, height=height, stride=3 * width + 5, data=data)
        assert detector.Detect(DetectRequest(image=image)) == expected
    grey = Image(format=GRAY8, width=width, height=height, data=tile[..., 1].tobytes())
    as_rgb = image_message(tile[..., [1, 1, 1]])
    assert detector.Detect(DetectRequest(image=grey)) == detector.Detect(
        DetectRequest(image=as_rgb)
    )


def test_a_dense_tile_is_not_cut_off(detector, slide):
    x0, y0, x1, y1 = slide.boxes[slide.species.index("demo-netted")].astype(int)
    grain = np.pad(slide.pixels[y0:y1:5, x0:x1:5], ((3, 3), (3, 3), (0, 0)), constant_values=229)
    reply = detector.Detect(DetectRequest(image=image_message(np.tile(grain, (30, 30, 1)))))
    assert len(reply.detections) == 900


def test_a_bad_tile_gets_its_own_error_and_the_stream_goes_on(detector, tile):
    good = DetectRequest(image=image_message(tile))
    short = DetectRequest(image=Image(format=RGB8, width=10, height=10, data=b"123"))
    absent = DetectRequest(image=good.image, model=ModelRef(name="starter", version=7))
    requests = [good, short, good, absent, DetectRequest(), good]
    messages = (DetectStreamRequest(id=50 - i, request=r) for i, r in enumerate(requests))
    replies = list(detector.DetectStream(messages))
    assert [reply.id for reply in replies] == [50, 49, 48, 47, 46, 45]
    assert [reply.error.code for reply in replies] == [0, 3, 0, 5, 3, 0]
    assert "data has 3" in replies[1].error.message
    assert replies[5].response == detector.Detect(good)


@given(
    st.integers(0, 5),
    st.sampled_from([0, 1, 4, 5000, 2**32 - 1]),
    st.sampled_from([0, 1, 4, 2**32 - 1]),
    st.sampled_from([0, 3, 12, 2**32 - 1]),
    st.sampled_from([0, 1, 3, 16, 48]),
)
def test_any_image_is_answered_or_refused_as_invalid(detector, form, width, height, stride, size):
    image = Image(format=form, width=width, height=height, stride=stride, data=bytes(size))
    (reply,) = detector.DetectStream(
        iter([DetectStreamRequest(request=DetectRequest(image=image))])
    )
    assert reply.error.code in (0, 3)
    if reply.HasField("response"):
        assert 0 < width * height <= size


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ({"min_score": math.nan}, "INVALID_ARGUMENT", "min_score"),
        ({"min_score": 0}, "INVALID_ARGUMENT", "min_score"),
        ({"model": ModelRef(name="absent")}, "NOT_FOUND", "the store has"),
        ({"model": ModelRef(name="../shipped/starter")}, "NOT_FOUND", "letters, digits"),
        ({"model": DEMO}, "NOT_FOUND", "is a classifier, not a detector"),
    ],
)
def test_a_bad_detect_call_names_its_cause(detector, tile, fields, code, words):
    status, details = refusal(detector.Detect, DetectRequest(image=image_message(tile), **fields))
    assert status == code
    assert words in details


def test_crops_of_any_framing_are_named(classifier, slide):
    reply = classifier.Classify(
        ClassifyRequest(model=DEMO, crops=[crop_of(slide, i) for i in range(19)])
    )
    assert reply.model == ModelRef(name="demo", version=1)
    assert [prediction.species for prediction in reply.predictions] == slide.species[:19]


@pytest.mark.parametrize("downsample", [0.25, 4])
def test_a_grain_of_a_size_that_was_never_taught_is_unknown(classifier, slide, downsample):
    crop = crop_of(slide, 0)
    crop.downsample = downsample
    reply = classifier.Classify(ClassifyRequest(model=DEMO, crops=[crop]))
    assert reply.predictions[0].species == "unknown"


@pytest.mark.parametrize("x1", [math.nan, math.inf, 0, 9000])
def test_a_bad_crop_is_named_and_the_stream_goes_on(classifier, slide, x1):
    good, bad = crop_of(slide, 0), crop_of(slide, 1)
    bad.box.x1 = x1
    batches = [ClassifyRequest(model=DEMO, crops=crops) for crops in ([good, bad], [good], [])]
    failed, named, empty = classifier.ClassifyStream(
        ClassifyStreamRequest(request=b) for b in batches
    )
    assert failed.error.code == 3
    assert failed.error.message.startswith("crop 1: the box")
    assert named.response.predictions[0].species == slide.species[0]
    assert empty.response.model.version == 1


def test_too_many_crops_are_refused(classifier):
    request = ClassifyRequest(model=DEMO, crops=[Crop()] * 1025)
    assert refusal(classifier.Classify, request)[0] == "OUT_OF_RANGE"


def test_health_and_reflection_list_the_services(channel):
    names = ["exine.v1.DetectorService", "exine.v1.ClassifierService"]
    assert set(names) < set(ProtoReflectionDescriptorDatabase(channel).get_services())
    for name in ["", *names]:
        reply = health_pb2_grpc.HealthStub(channel).Check(
            health_pb2.HealthCheckRequest(service=name)
        )
        assert reply.status == reply.SERVING


def test_metrics_count_answers_and_refusals(server, detector, tile):
    def counted():
        codes = ("OK", "INVALID_ARGUMENT")
        return np.array(
            [server.metric("exine_requests_total", method="detect", code=c) for c in codes]
        )

    before = counted()
    detector.Detect(DetectRequest(image=image_message(tile)))
    refusal(detector.Detect, DetectRequest())
    assert (counted() - before).tolist() == [1, 1]
    assert server.metric("exine_model_loads_total", model="starter", runtime="openvino-int8") == 1


def test_the_services_run_apart_and_stop_cleanly(analyzer, slide):
    with Server("detector") as finder, Server("classifier") as namer:
        assert finder.address.startswith("127.0.0.1:")
        with Analyzer(
            classifier="demo", server=finder.address, classifier_server=namer.address
        ) as apart:
            assert apart.analyze(slide.pixels).counts == analyzer.analyze(slide.pixels).counts
        with (
            Analyzer(classifier="demo", server=finder.address) as lacking,
            pytest.raises(ServiceError, match="runs no classifier"),
        ):
            lacking.analyze(slide.pixels)
        for running, number in ((finder, signal.SIGTERM), (namer, signal.SIGINT)):
            running.process.send_signal(number)
            assert running.process.wait(30) == 0


def test_a_port_in_use_is_an_error(server):
    done = exine("serve", "classifier", "--port", server.address.rpartition(":")[2])
    assert done.returncode == 1
    assert "is it in use" in done.stderr


def test_leaving_loopback_must_be_asked_for():
    done = exine("serve", "all", "--host", "0.0.0.0")
    assert done.returncode == 2
    assert "--insecure" in done.stderr


def test_two_first_inferences_at_once_do_not_deadlock():
    script = """
import sys, threading, numpy as np
from exine_serving.manifest import read_manifest
from exine_serving.runtime import load_network
from exine_serving.store import SHIPPED
folder = SHIPPED / "starter/1"
network, together = load_network(folder, read_manifest(folder)), threading.Barrier(8)
sys.setswitchinterval(1e-6)
def infer():
    together.wait()
    print(network(np.zeros((1, 32, 32, 3), np.uint8)).shape)
for _ in range(8):
    threading.Thread(target=infer).start()
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60
    )
    assert done.stdout.count("(1, 21, 5)") == 8


def test_the_health_port_answers_beside_a_busy_loop_and_notices_a_stuck_one():
    async def statuses():
        async with health_port("127.0.0.1:0", [], stuck_seconds=2) as checker:
            with grpc.insecure_channel(f"127.0.0.1:{checker.port}") as probe:

                def status():  # This blocks the loop.
                    reply = health_pb2_grpc.HealthStub(probe).Check(health_pb2.HealthCheckRequest())
                    return reply.ServingStatus.Name(reply.status)

                first = status()
                wait_until(lambda: status() == "NOT_SERVING")
                await asyncio.sleep(0.3)
                return first, status()

    assert asyncio.run(statuses()) == ("SERVING", "SERVING")
