"""The benchmark's rows for gRPC calls, holograms and data sets."""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import grpc

from benchmarks.material import Material
from benchmarks.measuring import Line, Run, command, median, self_timed, warm_seconds, with_peers
from exine import Analyzer
from exine.datasets.reading import read_dataset
from exine.slides import open_slide
from exine.v1 import classifier_pb2, detector_pb2, gateway_pb2
from exine.v1.classifier_pb2_grpc import ClassifierServiceStub
from exine.v1.detector_pb2_grpc import DetectorServiceStub
from exine.v1.gateway_pb2_grpc import GatewayServiceStub
from exine.wire import image_message

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from processes import Server
from scanner import scan, whole_scan


def calls(material: Material) -> Iterator[Line]:
    case, name = material.slide(), material.classifier
    with open_slide(case.path) as slide:
        pixels = slide.read_region(0, 0, slide.width, slide.height)
    with (
        Server("all") as server,
        grpc.insecure_channel(server.address) as channel,
        Analyzer(server=server.address, classifier=name) as analyzer,
    ):
        served = Run(warm_seconds(lambda: analyzer.analyze(case.path)))
        yield Line("The slide's file, with `--server`", served)
        as_array = Run(warm_seconds(lambda: analyzer.analyze(pixels)))
        messages, done = list(whole_scan(pixels, classifier=name)), []
        streamed = Run(warm_seconds(lambda: done.append(scan(channel, messages))))
        rows = zip(done[-1].found.boxes, done[-1].found.scores, done[-1].species, strict=True)
        grains = [{"box": box, "score": score, "species": species} for box, score, species in rows]
        accuracy = case.accuracy({"grains": grains})
        yield Line(
            "Its pixels, through the gateway", streamed, accuracy, "exine, on the array", as_array
        )

        tile = detector_pb2.DetectRequest(image=image_message(pixels[:640, :640]))
        crops = [
            {"image": image_message(pixels[y0:y1, x0:x1])}
            for x0, y0, x1, y1 in case.boxes[:64].astype(int)
        ]
        grains = classifier_pb2.ClassifyRequest(model={"name": name}, crops=crops)
        field = gateway_pb2.AnalyzeFieldRequest(
            image=image_message(pixels[:960, :1280]), options={"classifier": {"name": name}}
        )
        for title, method, request in [
            ("`Detect`, on 640 x 640", DetectorServiceStub(channel).Detect, tile),
            (f"`Classify`, on {len(crops)} crops", ClassifierServiceStub(channel).Classify, grains),
            ("`AnalyzeField`, on 1280 x 960", GatewayServiceStub(channel).AnalyzeField, field),
        ]:
            yield Line(title, Run(warm_seconds(lambda m=method, r=request: m(r), 9)))


def holograms(material: Material) -> Iterator[Line]:
    """All simulated."""
    work = Path(tempfile.mkdtemp(dir=material.work))
    large, small = (
        [max(round(n * material.scale), 400) for n in size] for size in [(3840, 2160), (1280, 960)]
    )
    focus = self_timed(
        "focus_speed", material.seed, *large, work / "h.png", environment=with_peers()
    )
    report = focus.report
    for name, (seconds, error) in report["peers"].items():
        title = "Autofocus and refocus of a {} x {} hologram".format(*large)
        errors = [f"focus {100 * each:+.1f}%" for each in (report["error"], error)]
        yield Line(title, Run(focus.seconds), errors[0], name, Run(seconds), errors[1])

    command(
        "simulate", "--out", work / "pairs", "--pairs", 2, "--size", *small, "--seed", material.seed
    )
    instrument, pair = ["--instrument", work / "pairs/instrument.toml"], next(work.glob("pairs/*/"))
    counted = median(
        lambda: command("analyze", work / "h.png", *instrument, "--out", work / "out", "--redo")
    )
    total = json.loads((work / "out/h.png/result.json").read_text())["total"]
    yield Line("Counting it, cold", counted, f"{total} of {report['grains']} grains")
    yield Line(
        "`exine reconstruct` on it",
        command("reconstruct", work / "h.png", *instrument, "--out", work / "r"),
    )
    images = [next(pair.glob(f"{stem}.[jp]*")) for stem in ("optical", "hologram")]
    yield Line(
        "`exine register`, with a {} x {} hologram".format(*small),
        command("register", *images, *instrument, "--out", work / "t"),
    )
    yield Line(
        "`exine transfer`, on two such pairs",
        command("transfer", work / "pairs", *instrument, "--out", work / "d"),
    )
    shutil.rmtree(work)


def data_sets(material: Material) -> Iterator[Line]:
    with tempfile.TemporaryDirectory(dir=material.work) as scratch:
        photos = sorted(material.photos.iterdir())[:50]
        yield Line(
            f"`exine label`, on {len(photos)} photos",
            command("label", *photos, "--out", data := Path(scratch, "set")),
        )
        yield Line(
            "Reading and checking that data set", Run(warm_seconds(lambda: read_dataset(data), 1))
        )
        yield Line("`exine evaluate` on it", command("evaluate", data))
