import asyncio
import hashlib
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import cv2
import pandas
import psutil
import pytest

import exine as api
from exine.batch.samples import read_samples
from exine.errors import InputError
from exine.geojson import box_feature
from exine.inputs import result_folders
from processes import EXINE, exine, running, table, wait_until


@pytest.fixture
def photos(slide, tmp_path):
    (folder := tmp_path / "in").mkdir()
    for index in range(3):
        cv2.imwrite(folder / f"{index}.png", slide.pixels[:500, 600 * index :, ::-1][:, :600])
    return folder


def written(out):
    return {path: path.stat().st_mtime_ns for path in out.rglob("result.json")}


def contents(out):
    return {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}


def test_a_killed_batch_goes_on_to_the_summary_of_an_unbroken_one(server, slide, tmp_path):
    for index in range(200):
        (path := tmp_path / f"in/{index % 4}/{index // 4}.jpg").parent.mkdir(
            parents=True, exist_ok=True
        )
        cv2.imwrite(path, slide.pixels[8 * index :, 11 * index :, ::-1][:160, :192])
    broken = [f"{folder}/7.jpg" for folder in range(4)] + ["0/0.jpg"]
    for length, name in enumerate(broken):
        os.truncate(tmp_path / "in" / name, 300 * length)
    call = ["analyze", tmp_path / "in", "--server", server.address, "--grain-px", 50, "--out"]
    exine(*call, tmp_path / "unbroken")
    with running(*EXINE, *call, out := tmp_path / "out") as process:
        wait_until(lambda: len(written(out)) >= 60)
        process.kill()
    finished = written(out)
    assert len(finished) < 195
    done = exine(*call, out)
    assert done.returncode == 1
    assert finished.items() <= written(out).items()
    assert [name for name in broken if f"in/{name}: failed" in done.stderr] == broken
    for name in ("summary.csv", "species.csv", "index.html"):
        assert (out / name).read_bytes() == (tmp_path / "unbroken" / name).read_bytes()
    assert not list(out.rglob("*.partial"))


def test_only_a_changed_file_model_or_setting_is_redone(
    server, analyzer, photos, tmp_path, starter_as
):
    def redone(using=analyzer, **options):
        return [
            r.file for r in using.analyze_all(photos, tmp_path / "out", **options) if not r.reused
        ]

    every = ["0.png", "1.png", "2.png"]
    assert (redone(), redone(), redone(redo=True)) == (every, [], every)
    (photos / "0.png").touch()
    dated = (photos / "1.png").stat()
    shutil.copy(photos / "2.png", photos / "1.png")
    os.utime(photos / "1.png", ns=(dated.st_atime_ns, dated.st_mtime_ns))
    (tmp_path / "out/2.png/report.html").unlink()
    assert redone() == ["1.png", "2.png"]
    assert (redone(mpp=0.5), redone(mpp=0.5), redone()) == (every, [], every)
    starter_as("twin")
    with api.Analyzer(server=server.address, detector="twin", classifier="demo") as other:
        assert (redone(other), redone(other)) == (every, [])
    record = json.loads((tmp_path / "out/0.png/result.json").read_text())["provenance"]
    assert record["input"]["sha256"] == hashlib.sha256((photos / "0.png").read_bytes()).hexdigest()


def test_another_folders_file_of_the_same_name_replaces_nothing(analyzer, photos, tmp_path):
    analyzer.analyze_all(photos, out := tmp_path / "out")
    before = contents(out / "0.png")
    (other := tmp_path / "day 2").mkdir()
    shutil.copy(photos / "1.png", other / "0.png")
    (row,) = analyzer.analyze_all(other, out)
    assert (row.status, contents(out / "0.png")) == ("failed", before)
    assert "the result of another file" in row.problem


def test_a_reused_name_loses_no_result(analyzer, photos, tmp_path):
    out, pictures = tmp_path / "out", sorted(photos.iterdir())
    boxes = []
    for picture in pictures:
        shutil.copy(picture, tmp_path / "scan.png")
        (row,) = analyzer.analyze_all(tmp_path / "scan.png", out)
        boxes.append(api.load(out / "scan.png").boxes.tolist())
    assert api.load(out / row.problem.partition("kept in ")[2]).boxes.tolist() == boxes[1]
    kept = [api.load(folder).boxes.tolist() for folder in out.glob("scan.png/earlier/*")]
    assert sorted(kept) == sorted(boxes[:2])
    assert result_folders(out) == [out / "scan.png"]


def test_a_full_disk_leaves_earlier_results_whole(server, photos, tmp_path):
    call = ["analyze", photos, "--out", out := tmp_path / "out", "--server", server.address]
    exine(*call)
    before, limit = contents(out), (resource.RLIMIT_FSIZE, (9000, 9000))
    done = exine(*call, "--mpp", 1, preexec_fn=lambda: resource.setrlimit(*limit))
    assert (done.returncode, contents(out)) == (1, before)
    assert done.stderr == f"exine: {out}/0.png/overview.jpg: File too large\n"


def test_a_watched_file_is_counted_once_it_is_whole(server, photos, tmp_path):
    (scanner := tmp_path / "scanner").mkdir()
    out, content = tmp_path / "out", (photos / "0.png").read_bytes()

    def statuses():
        rows = (
            json.loads((out / "batch.json").read_text())["rows"]
            if out.joinpath("batch.json").exists()
            else []
        )
        return {row["file"]: row["status"] for row in rows}

    call = [
        "analyze",
        scanner,
        "--out",
        out,
        "--server",
        server.address,
        "--watch",
        "--settle",
        0.5,
    ]
    with running(*EXINE, *call, stderr=subprocess.PIPE) as process:
        (scanner / "a.png").write_bytes(content[: len(content) // 2])
        wait_until(lambda: statuses() == {"a.png": "skipped"})
        (scanner / "a.png").write_bytes(content)
        wait_until(lambda: statuses() == {"a.png": "ok"})
        (scanner / "a.png").unlink()
        shutil.copytree(photos, scanner / "later")
        wait_until(lambda: list(statuses().values()) == ["ok"] * 4)
        process.send_signal(signal.SIGTERM)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 0)
    first, second, *_ = table(out / "summary.csv")
    assert (second["file"], second["total"]) == ("later/0.png", first["total"])


def test_each_slide_gets_its_own_sample_and_region(server, photos, tmp_path):
    (photos / "2.png").rename(photos / "épi.png")
    sheet = "\ufeffTrap 4\n\nFile;Site;Volume;MPP\n0.PNG;roof;0,5;1\n;;;\népi;yard;2;1\n"
    (tmp_path / "samples.csv").write_text(sheet, "utf-8")
    for name in ("0", "1", "épi.png"):
        (tmp_path / f"{name}.geojson").write_text(json.dumps(box_feature([0, 0, 500, 400], "")))
    options = ["--samples", tmp_path / "samples.csv", "--unit", "m3", "--roi", tmp_path]
    done = exine("analyze", photos, "--out", tmp_path / "out", "--server", server.address, *options)
    assert "1.png: failed: it has no row in" in done.stderr
    lines = pandas.read_csv(tmp_path / "out/species.csv", index_col="file")
    assert list(lines.index) == ["0.png", "épi.png"]
    assert (lines["concentration"] / lines["count"]).tolist() == [2, 0.5]
    assert (lines["count"] / lines["per_mm2"]).tolist() == pytest.approx([0.2, 0.2])
    assert (tmp_path / "out/summary.csv").read_bytes().startswith("\ufefffile,".encode())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("file;markers_added\na;20.848", ":2: markers_added 20.848 is ambiguous"),
        ("file\tvolume\na\t1,500", "ambiguous"),
        ("file,volume\na,1,5", "more cells"),
        ("file,volume\na,1\nA,2", "listed twice"),
        ("name,volume\na,1", "a column named file"),
    ],
)
def test_a_doubtful_table_of_samples_is_refused(tmp_path, text, words):
    (tmp_path / "s.csv").write_text(text)
    with pytest.raises(InputError, match=words):
        read_samples(tmp_path / "s.csv")


def test_the_api_works_in_a_running_event_loop(server, slide, tmp_path):
    async def cell():
        return api.analyze(slide.pixels, classifier="demo", server=server.address, mpp=0.5)

    result = asyncio.run(cell())
    frame = result.to_pandas()
    assert frame["species"].value_counts().to_dict() == {
        k: n for k, n in result.counts.items() if n
    }
    assert "demo-spiny" in result._repr_html_()
    result.save(tmp_path / "one")
    pandas.testing.assert_frame_equal(api.load(tmp_path / "one").to_pandas(), frame, atol=0.06)


def test_embedded_services_that_died_are_started_again(small_file):
    others = psutil.Process().children()
    with api.Analyzer() as analyzer:
        total = analyzer.analyze(small_file).total
        (child,) = set(psutil.Process().children()) - set(others)
        child.kill()
        wait_until(lambda: child.status() == psutil.STATUS_ZOMBIE and child.num_threads() == 1)
        assert analyzer.analyze(small_file).total == total


def test_the_script_to_copy_counts_a_folder(photos, tmp_path):
    script = Path(__file__).parents[1] / "clients/count_folder.py"
    printed = subprocess.check_output(
        [sys.executable, script, photos, tmp_path / "out", "demo"], text=True
    )
    for row in table(tmp_path / "out/summary.csv"):
        assert f"{row['file']}: total: {row['total']} (100.0%)" in printed
