"""The benchmark's rows for slides, through the command line and the Python API."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.material import Case, Material
from benchmarks.measuring import (
    Line,
    Run,
    command,
    in_turns,
    median,
    python,
    self_timed,
    warm_seconds,
    with_peers,
)


def warm(material: Material, case: Case, **options) -> Run:
    return self_timed("warm", case.path, material.classifier, material.work / "warm", **options)


def tuned(material: Material, case: Case, step: int = 4) -> Run:
    return self_timed("tuned_peer", case.path, step, material.classifier, environment=with_peers())


def cold(material: Material, path, **options) -> Run:
    shutil.rmtree(out := material.work / "cold", ignore_errors=True)
    return command("analyze", path, "--classifier", material.classifier, "--out", out, **options)


def headline(material: Material) -> Iterator[Line]:
    case, work = material.slide(), material.work
    ours, peer, bare, started = in_turns(
        partial(warm, material, case),
        partial(tuned, material, case),
        partial(self_timed, "bare", case.path, material.classifier),
        partial(cold, material, case.path),
    )
    accuracy, title = (
        case.accuracy(work / "warm"),
        f"A JPEG slide of {len(case.boxes)} grains, warm",
    )
    stock = self_timed("stock_pipeline", case.path, environment=with_peers())
    yield Line(title, ours, accuracy, "Stock pipeline", stock, case.accuracy(stock.report))
    same = partial(Line, "The same", Run(ours.seconds), "")
    yield same("Tuned peer, at 1/4", peer, case.accuracy(peer.report))
    for step in (5, 6, 8):
        coarser = tuned(material, case, step)
        yield same(f"At 1/{step}", coarser, case.accuracy(coarser.report))
    parts = ", ".join(f"{name} {seconds:.2f}" for name, seconds in bare.report["parts"].items())
    yield same(f"Bare {parts}", bare)

    yield Line("Writing its report and other files", Run(ours.report["saving"]))
    yield from _opened(work / "cold" / case.path.name / "report.html")
    accuracy = case.accuracy(work / "cold")
    exact = cold(material, case.path, environment={"EXINE_RUNTIME": "torch"})
    title = "All of it, from a cold command line"
    yield Line(
        title, started, accuracy, "exine on float32 torch", exact, case.accuracy(work / "cold")
    )


def _opened(report) -> Iterator[Line]:
    if program := shutil.which("chromium"):
        from playwright.sync_api import sync_playwright

        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=program).new_page()

            def use() -> None:
                page.goto("about:blank")
                page.goto(report.as_uri())
                page.locator(".grain").first.click()

            size = f"{report.stat().st_size / 1e6:.1f} MB"
            yield Line(f"Opening that report of {size}, to the first click", Run(warm_seconds(use)))


def gpu(material: Material) -> Iterator[Line]:
    if not shutil.which("nvidia-smi"):
        return

    def counted(run: Run, grains: dict | Path) -> str:
        return f"{run.report['total']} grains, {case.accuracy(grains)}"

    case, out = material.slide(), material.work / "warm"
    ours = median(partial(warm, material, case, environment={"EXINE_RUNTIME": "cuda"}))
    line = partial(Line, "The JPEG slide on a GPU, warm", ours, counted(ours, out))
    for step, size in [(1, "full size"), (4, "1/4")]:
        peer = self_timed("stock_pipeline", case.path, "cuda:0", step, environment=with_peers())
        yield line(f"SAHI with ultralytics, at {size}", peer, counted(peer, peer.report))
    on_cpu = warm(material, case, environment={"EXINE_RUNTIME": "openvino"})
    yield line("exine on that machine's CPU", on_cpu, counted(on_cpu, out))


def scaling(material: Material) -> Iterator[Line]:
    def line(work: str, case: Case, run: Run, *peer) -> Line:
        return Line(work, run, case.accuracy(material.work / "warm"), *peer)

    case = material.field
    ours, peer = in_turns(partial(warm, material, case), partial(tuned, material, case))
    yield line(
        "One 1920 x 1080 field, warm", case, ours, "Tuned peer", peer, case.accuracy(peer.report)
    )
    sparse, dense = (warm(material, material.slide(count)) for count in (390, 3900))
    yield line("A tenth of the grains, warm", material.slide(390), sparse, "exine, on all", dense)
    for suffix, kind in [(".svs", "SVS"), (".ome.tif", "OME-TIFF")]:
        case, large = material.pyramid(suffix), material.pyramid(suffix, 5, 2)
        one, edge = in_turns(partial(warm, material, case), partial(warm, material, case, cores=1))
        yield line(f"The slide as a pyramidal {kind}, warm", case, one)
        yield Line("The same, on one core", edge, "", "exine, on all cores", one)
        ten = self_timed("warm", large.path, material.classifier, material.work / "warm", case.path)
        yield line(
            "Ten times its area and grains",
            large,
            ten,
            "Ten times the slide's time",
            Run(10 * ten.report["smaller"]),
        )


def batch(material: Material) -> Iterator[Line]:
    count = len(list(material.photos.iterdir()))
    run = cold(material, material.photos)
    yield Line(f"{count} photos of 1600 x 1200, cold, with the cores {run.busy:.0%} busy", run)
    again = ["analyze", material.photos, "--classifier", material.classifier]
    yield Line("The same, when all are done", command(*again, "--out", material.work / "cold"))
    helped, imported = in_turns(partial(command, "--help"), partial(python, "-c", "import numpy"))
    yield Line("`exine --help`", helped, peer_name="Importing NumPy", peer=imported)
