"""The manual's commands and programs, run in order on small generated files."""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from exine.cli.parser import build_parser
from exine.pictures import write_picture
from exine.synthetic.demo_species import demo_slide
from processes import exine

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
WALK = [
    "README.md",
    *(f"docs/{n}.md" for n in ("holograms", "counting", "review", "training", "models")),
]
# They do not end, take hours or need a running job, and have tests of their own.
ONLY_PARSED = {"serve", "experiment", "cancel"}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("exine ")]


@pytest.fixture
def lab(tmp_path, reference):
    exine("simulate", "--out", tmp_path / "pairs", "--pairs", 1, "--size", 640, 480)
    (pair,) = tmp_path.glob("pairs/*/")
    (tmp_path / "pairs/instrument.toml").rename(tmp_path / "lensless.toml")
    write_picture(mixed := tmp_path / "mixed.jpg", demo_slide(1, 1500, 1200, 50).pixels)
    copies = {
        pair / "hologram.png": ["hologram.png", "holograms/1.png"],
        pair / "optical.jpg": ["optical.jpg", "optical.svs"],
        mixed: ["slides/slide.svs", "my-slides/1.jpg", "extra.svs", "cores/core-1.svs"],
    }
    for source, names in copies.items():
        for name in names:
            (tmp_path / name).parent.mkdir(exist_ok=True)
            shutil.copy(source, tmp_path / name)
    shutil.copytree(reference, tmp_path / "reference")
    (tmp_path / "samples.csv").write_text(*blocks(ROOT / "docs/counting.md", "csv"))
    saved = {"format_version": 1, "file": "slides/slide.svs", "corrections": []}
    saved["sha256"] = hashlib.sha256(mixed.read_bytes()).hexdigest()
    (tmp_path / "Downloads").mkdir()
    (tmp_path / "Downloads/slide.svs.corrections.json").write_text(json.dumps(saved))
    return tmp_path


def test_the_manual_works_from_top_to_bottom(lab):
    where = {"cwd": lab, "env": os.environ | {"EXINE_HOME": str(lab / "store")}}
    done = [["demo"]]
    exine("demo", **where)
    for page in (ROOT / name for name in WALK):
        shutil.rmtree(lab / "dataset", ignore_errors=True)
        for words in commands(page):
            if ONLY_PARSED.isdisjoint(words[:2]) and words not in done:
                quickly = ["--minutes", "0.1"] * (words[0] == "train")
                run = exine(*(word.replace("~", str(lab)) for word in words), *quickly, **where)
                assert run.returncode == 0, (page.name, words, run.stderr)
                done.append(words)
        for program in blocks(page, "python"):
            subprocess.run([sys.executable, "-c", program], check=True, **where)
    left = [
        w
        for page in PAGES
        for w in commands(page)
        if w not in done and ONLY_PARSED.isdisjoint(w[:2])
    ]
    assert not left


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_parse_and_links_lead_somewhere(page):
    for words in commands(page):
        build_parser().parse_args(words)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles], anchor
