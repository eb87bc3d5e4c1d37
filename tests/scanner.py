"""A scanner, as it would call the gateway."""

import itertools
from types import SimpleNamespace

import numpy as np

from exine.boxes import Detections
from exine.v1 import gateway_pb2 as api
from exine.v1.gateway_pb2_grpc import GatewayServiceStub
from exine.wire import image_message


def header(*regions, classifier="demo", **options):
    regions = [dict(zip(("x", "y", "width", "height"), r, strict=True)) for r in regions]
    options["classifier"] = {"name": classifier}
    return api.AnalyzeScanRequest(header={"regions": regions, "options": options})


def tiles(pixels, side=1024, step=None, origin=(0, 0)):
    """In row order."""
    for y, x in itertools.product(*(range(0, n, step or side) for n in pixels.shape[:2])):
        image = image_message(pixels[y : y + side, x : x + side])
        yield api.AnalyzeScanRequest(tile={"x": x + origin[0], "y": y + origin[1], "image": image})


def whole_scan(pixels, **options):
    return itertools.chain([header((0, 0, *pixels.shape[1::-1]), **options)], tiles(pixels))


def outcome(replies):
    replies = list(replies)
    grains = [grain for reply in replies for grain in reply.grains.grains]
    boxes = np.reshape([(g.box.x0, g.box.y0, g.box.x1, g.box.y1) for g in grains], (-1, 4))
    return SimpleNamespace(
        found=Detections(boxes, np.array([grain.score for grain in grains])),
        species=[grain.species for grain in grains],
        summary=replies[-1].summary,
        progress=[reply.progress for reply in replies if reply.HasField("progress")],
    )


def scan(channel, messages, timeout=200):
    return outcome(GatewayServiceStub(channel).AnalyzeScan(iter(messages), timeout=timeout))
