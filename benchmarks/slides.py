"""The benchmark's rows for slides, through the command line and the Python API."""

import shutil
from collections.abc import Iterator
from dataclasses import replace

from playwright.sync_api import sync_playwright

from benchmarks.material import Case, Material
from benchmarks.measuring import (
    REPEATS,
    Line,
    Run,
    command,
    median,
    python,
    self_timed,
    warm_seconds,
    with_peers,
)

_ALLOWED_LOSS = 0.3
"""In points of F1 and of species, at a scale that is picked for the peer."""


def warm(material: Material, case: Case, work: str, repeats: int = REPEATS, **options) -> Line:
    out = material.work / "warm"
    run = self_timed("warm", case.path, material.classifier, out, repeats, **options)
    return Line(work, run, case.accuracy(out))


def cold(material: Material, path, **options) -> Run:
    shutil.rmtree(out := material.work / "cold", ignore_errors=True)
    return command("analyze", path, "--classifier", material.classifier, "--out", out, **options)


def beside(line: Line, name: str, peer: Run, accuracy: str = "", work: str = "") -> Line:
    return replace(line, work=work or line.work, peer_name=name, peer=peer, peer_accuracy=accuracy)


def headline(material: Material) -> Iterator[Line]:
    case, classifier, work = material.slide(), material.classifier, material.work
    ours = warm(material, case, f"A JPEG slide with {len(case.boxes)} grains, warm")
    stock = self_timed("stock_pipeline", case.path, environment=with_peers())
    yield beside(ours, "Stock pipeline", stock, case.accuracy(stock.report))

    peers = {
        step: self_timed("tuned_peer", case.path, step, classifier, environment=with_peers())
        for step in (4, 6, 8)
    }
    yield beside(ours, "Tuned peer, at 1/4", peers[4], case.accuracy(peers[4].report), "The same")
    scores = {step: case.scores(run.report) for step, run in peers.items()}
    good = [s for s in peers if min(scores[s] - scores[4]) >= -_ALLOWED_LOSS]
    best = peers[step := min(good, key=lambda step: peers[step].seconds)]
    title = f"Tuned peer, at its best, 1/{step}"
    yield beside(ours, title, best, case.accuracy(best.report), "The same")

    bare = self_timed("bare", case.path, classifier)
    parts = ", ".join(f"{name} {seconds:.2f}" for name, seconds in bare.report["parts"].items())
    yield beside(ours, f"Bare {parts}", bare, work="The same")
    exact = cold(material, case.path, environment={"EXINE_RUNTIME": "torch"})
    exact_accuracy = case.accuracy(work / "cold")
    run = median(lambda: cold(material, case.path))
    line = Line("The same, from a cold command line", run, case.accuracy(work / "cold"))
    yield beside(line, "exine on float32 torch", exact, exact_accuracy)

    yield Line("Writing its report and other files", Run(ours.ours.report["saving"]))
    yield from _opened(work / "cold" / case.path.name / "report.html")


def _opened(report) -> Iterator[Line]:
    if program := shutil.which("chromium"):
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=program).new_page()

            def use() -> None:
                page.goto("about:blank")
                page.goto(report.as_uri())
                page.locator(".grain").first.click()

            size = f"{report.stat().st_size / 1e6:.1f} MB"
            yield Line(f"Opening that report of {size}, to the first click", Run(warm_seconds(use)))


def scaling(material: Material) -> Iterator[Line]:
    field = warm(material, material.field, "One 1920 x 1080 field, warm")
    peer = self_timed(
        "tuned_peer", material.field.path, 4, material.classifier, environment=with_peers()
    )
    yield beside(field, "Tuned peer", peer, material.field.accuracy(peer.report))
    sparse = warm(material, material.slide(390), "A tenth of the grains, warm")
    dense = warm(material, material.slide(), "")
    yield beside(sparse, "exine, on all grains", dense.ours)
    for suffix, kind in [(".svs", "SVS"), (".ome.tif", "OME-TIFF")]:
        one = warm(material, material.pyramid(suffix), f"The slide as a pyramidal {kind}, warm")
        yield one
        edge = warm(material, material.pyramid(suffix), "The same, on one core", cores=1)
        yield beside(edge, "exine, on all cores", one.ours)
        case = material.pyramid(suffix, 5, 2)
        large = warm(material, case, "Ten times its area and grains", 1)
        yield beside(large, "Ten times the slide's time", Run(10 * one.ours.seconds))


def batch(material: Material) -> Iterator[Line]:
    count = len(list(material.photos.iterdir()))
    run = cold(material, material.photos)
    yield Line(f"{count} photos of 1600 x 1200, cold, with the cores {run.busy:.0%} busy", run)
    again = ["analyze", material.photos, "--classifier", material.classifier]
    yield Line("The same, when all are done", command(*again, "--out", material.work / "cold"))
    helped, imported = (
        median(lambda: command("--help")),
        median(lambda: python("-c", "import numpy")),
    )
    yield Line("`exine --help`", helped, peer_name="Importing NumPy", peer=imported)
