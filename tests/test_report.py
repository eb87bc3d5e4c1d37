"""The pages, in a real browser."""

import json
import shutil
from dataclasses import fields, replace

import numpy as np
import pytest
from playwright.sync_api import sync_playwright

from exine import Analyzer, load
from exine.results.document import outline_of
from exine.results.summary import Row, write_summary
from processes import exine, table

AWKWARD = ["=1+1", "<script>alert(1)</script>", "../x"]


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("there is no Chromium here")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def page(browser):
    """Fails the test on a console error, a dialog or a request for anything but a local file."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))
        page.on(
            "dialog", lambda d: (d.type == "beforeunload" or faults.append(d.message), d.accept())
        )
        yield page
    assert not faults


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def name_as(page, species):
    press(page, "/")
    page.keyboard.type(species)
    press(page, "Enter")


def saved(page, folder):
    with page.expect_download() as download:
        press(page, "s")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_relabel_save_apply_and_retrain(page, server, analyzer, slide_file, tmp_path):
    analyzer.analyze_all(slide_file, out := tmp_path / "out")
    before = load(out / "slide.jpg")
    first, second = before.possible_species[:2]
    page.goto((out / "index.html").as_uri())
    page.click("text=slide.jpg")
    page.locator(".grain").first.click()
    press(page, "x", "2", "x", "z", *["Shift+ArrowRight"] * (before.counts[first] - 3))
    name_as(page, "Quercus")
    page.reload()
    assert page.inner_text("#state") == f"{before.counts[first]} not saved"
    assert exine("review", out, saved(page, tmp_path)).returncode == 0

    after = load(out / "slide.jpg")
    moved = {first: 0, second: before.counts[second] + 1, "Quercus": before.counts[first] - 2}
    assert after.counts == before.counts | moved
    (rejected,) = after.review.rejected
    assert before.species_scores[rejected] == before.species_scores[before.species == first].min()
    page.reload()
    assert (page.inner_text("#state"), page.locator(".rejected").count()) == ("", 1)

    options = ["--name", "reviewed", "--minutes", 0.4, "--server", server.address]
    assert exine("train", "classifier", out, *options).returncode == 0
    with Analyzer(server=server.address, classifier="reviewed") as taught:
        species = taught.analyze(slide_file).species
    assert (species[before.species == first] == "Quercus").mean() > 0.8


def test_awkward_names_stay_text(page, analyzer, small_file, tmp_path):
    (tmp_path / "in").mkdir()
    shutil.copy(small_file, tmp_path / "in" / (name := '<img src=x onerror="alert(1)"> #?%.png'))
    analyzer.analyze_all(tmp_path / "in", out := tmp_path / "deep/out")
    page.goto((out / "index.html").as_uri())
    page.get_by_text(name).click()
    page.locator(".grain").first.click()
    for species in AWKWARD:
        name_as(page, species)
    assert exine("review", out, saved(page, tmp_path)).returncode == 0
    page.reload()
    assert page.inner_text("h1") == name
    assert set(page.locator("tbody th").all_inner_texts()) > set(AWKWARD)
    assert table(out / "summary.csv")[0].keys() > {"'=1+1", *AWKWARD[1:]}
    assert list(out.parent.iterdir()) == [out]
    page.goto((out / "index.html").as_uri())
    assert all(species in page.inner_text("header") for species in AWKWARD)


@pytest.mark.parametrize("copies", [0, 34, 200])
def test_a_report_stays_small_and_says_what_it_lacks(page, analyzer, slide, tmp_path, copies):
    one = analyzer.analyze(slide.pixels)
    arrays = [f.name for f in fields(one) if isinstance(getattr(one, f.name), np.ndarray)]
    many = {name: getattr(one, name).repeat(copies, 0) for name in arrays}
    result = replace(one, **many, problems=("a tile was not searched",)).save(tmp_path / "s")
    write_summary([Row.of("s", outline_of(result, "s"))], tmp_path)
    assert (tmp_path / "s/report.html").stat().st_size < 15e6
    page.goto((tmp_path / "s/report.html").as_uri())
    assert page.inner_text("body").startswith("This slide is incomplete")
    pictured = len(json.loads(page.text_content("#grains"))["box"])
    assert (
        (pictured == result.total) == (copies < 200) != ("not pictured" in page.inner_text("body"))
    )
    assert page.evaluate("[...document.images].every(image => image.naturalWidth == 112)")
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 375
