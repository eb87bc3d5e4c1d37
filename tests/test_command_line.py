import http.server
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading

import cv2
import psutil
import pytest

from processes import EXINE, exine, metric, table, wait_until


def test_the_demo_counts_match_its_truth(tmp_path):
    done = exine("demo", "--out", tmp_path)
    assert done.returncode == 0
    assert "SYNTHETIC" in done.stdout
    truth = json.loads((tmp_path / "input/truth.json").read_text())["counts"]
    rows = re.findall(r"^(demo-\w+) +(\d+) +(\d+)$", done.stdout, re.MULTILINE)
    assert {name: int(true) for name, _, true in rows} == truth
    for _, counted, true in rows:
        assert int(counted) == pytest.approx(int(true), rel=0.02)
    assert cv2.imread(tmp_path / "synthetic-slide.jpg/overview.jpg").shape[1] == 3000


def test_the_result_files_agree_with_each_other(server, slide, slide_file, tmp_path):
    options = [
        "--classifier",
        "demo@1",
        "--server",
        server.address,
        "--metrics-file",
        tmp_path / "m",
    ]
    assert exine("analyze", slide_file, "--out", tmp_path, *options).returncode == 0
    result = json.loads((tmp_path / "slide.jpg/result.json").read_text())
    (row,) = table(tmp_path / "summary.csv")
    grains = table(tmp_path / "slide.jpg/grains.csv")
    assert result["complete"] is True
    assert (row["file"], row["status"], int(row["total"])) == ("slide.jpg", "ok", len(slide.boxes))
    for name, count in result["counts"].items():
        assert count == int(row[name]) == sum(grain["species"] == name for grain in grains)
    for line, grain in zip(grains, result["grains"], strict=True):
        assert [float(line[key]) for key in ("x0", "y0", "x1", "y1")] == grain["box"]
        assert float(line["species_score"]) == grain["species_score"]
    exported = (tmp_path / "m").read_text()
    assert metric(exported, "exine_client_grains_total") == len(slide.boxes)
    assert metric(exported, "exine_client_slides_total", status="ok") == 1


def test_each_bad_file_gets_one_line_and_the_rest_are_analysed(slide_file, small_file, tmp_path):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "notes.png").write_text("not a picture")
    (tmp_path / "cut.jpg").write_bytes(slide_file.read_bytes()[:200_000])
    causes = {"missing.jpg": "no such file", "empty.jpg": "empty", "notes.png": "not an image"}
    causes["cut.jpg"] = "truncated"
    done = exine("analyze", *causes, small_file.name, "--out", "out", cwd=tmp_path)
    assert done.returncode == 1
    for line, (name, cause) in zip(done.stderr.splitlines(), causes.items(), strict=True):
        assert line.startswith(f"exine: {name}: ")
        assert cause in line.removeprefix(f"exine: {name}: ")
    rows = table(tmp_path / "out/summary.csv")
    assert [(row["status"], row["total"]) for row in rows[:4]] == [("failed", "")] * 4
    assert int(rows[4]["unclassified"]) == int(rows[4]["total"]) > 5
    assert "--classifier" in done.stdout


def test_equal_and_awkward_names_get_their_own_results(server, small_file, tmp_path):
    names = ["=1+1.png", "a/x.png", "b/x.png", 'café, "2".PNG', os.fsdecode(b"latin-\xe9.png")]
    for name in names:
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(small_file, tmp_path / "in" / name)
    out = tmp_path / "in/results"
    for _ in range(2):  # The second run must not take the first one's pictures for slides.
        done = exine("analyze", tmp_path / "in", "--out", out, "--server", server.address)
        assert done.returncode == 0, done.stderr
        rows = table(out / "summary.csv")
        assert [row["file"] for row in rows] == ["'=1+1.png", *names[1:4], "latin-\\udce9.png"]
    assert all((out / name / "result.json").is_file() for name in names)


@pytest.mark.parametrize("listening", [False, True])
def test_a_server_that_does_not_answer_is_named(small_file, tmp_path, listening):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if listening:
            silent.listen()
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        done = exine("analyze", small_file, "--out", tmp_path / "out", "--server", address)
    assert done.returncode == 1
    assert done.stderr.startswith(f"exine: cannot reach the detector at {address}")
    assert len(done.stderr.splitlines()) == 1
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--mpp", "nan"], "--mpp: must be"),
        (["--grain-px", "-3"], "--grain-px: must be"),
        (["--classifier", "oak"], "no model named oak"),
        (["--detector", "starter@x"], "NAME@VERSION"),
        (["--detector", "starter@2"], "no version 2"),
        (["--out", "."], "change --out"),
    ],
)
def test_a_wrong_call_has_status_2(server, small_file, options, words):
    call = ["analyze", small_file, "--out", "out", "--server", server.address, *options]
    done = exine(*call, cwd=small_file.parent)
    assert done.returncode == 2
    assert words in done.stderr


def test_an_output_folder_that_cannot_be_made_is_named(server, small_file):
    done = exine("analyze", small_file, "--out", small_file / "out", "--server", server.address)
    assert done.returncode == 1
    assert done.stderr == f"exine: {small_file / 'out'}: Not a directory\n"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_embedded_services_end_with_the_client(slide_file, tmp_path, number):
    for index in range(60):
        (tmp_path / f"{index:02}.jpg").symlink_to(slide_file)
    command = [*EXINE, "analyze", tmp_path, "--out", tmp_path / "out"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as client:
        assert "00.jpg" in client.stdout.readline()
        (services,) = psutil.Process(client.pid).children()
        socket_folder = services.cmdline()[4]
        assert os.stat(socket_folder).st_mode & 0o077 == 0  # noqa: PTH116
        assert not services.net_connections("inet")
        client.send_signal(number)
        errors = client.communicate(timeout=60)[1]

    def ended():
        try:
            return services.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(ended)
    assert not os.path.exists(socket_folder)  # noqa: PTH110
    if number == signal.SIGINT:
        assert (client.returncode, errors) == (130, "exine: interrupted\n")
        statuses = [row["status"] for row in table(tmp_path / "out/summary.csv")]
        assert (statuses[0], statuses[-1], len(statuses)) == ("ok", "skipped", 60)


def test_help_loads_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *EXINE[1:], "--help"], capture_output=True, text=True
    )
    assert "exine.cli.main" in done.stderr
    assert not re.search("numpy|grpc", done.stderr)


def test_serving_imports_no_torch_and_calls_nobody(small_file, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "def watch(event, arguments):\n"
        "    if event in ('socket.connect', 'socket.getaddrinfo', 'urllib.Request') or (\n"
        "        event == 'import' and arguments[0] in ('torch', 'openvino')\n"
        "    ):\n"
        f"        with open({str(tmp_path / 'seen')!r}, 'a') as log:\n"
        "            print(event, arguments[0], file=log)\n"
        "        if event != 'import':\n"
        "            raise OSError('blocked')\n"
        "sys.addaudithook(watch)\n"
    )
    # OpenVINO keeps quiet by itself when CI is set, or when a home folder has its opt-out.
    quiet = ("CI", "OPENVINO_TELEMETRY_OPTOUT")
    environment = {key: value for key, value in os.environ.items() if key not in quiet}
    environment |= {"PYTHONPATH": str(tmp_path), "HOME": str(tmp_path)}
    done = exine(
        "analyze", small_file, "--out", tmp_path / "out", "--classifier", "demo", env=environment
    )
    assert done.returncode == 0
    assert set((tmp_path / "seen").read_text().splitlines()) == {"import openvino"}


def test_metrics_are_pushed_at_the_end(server, small_file, tmp_path):
    pushed = {}

    class Pushgateway(http.server.BaseHTTPRequestHandler):
        def do_PUT(self):
            pushed[self.path] = self.rfile.read(int(self.headers["Content-Length"])).decode()
            self.send_response_only(200)
            self.end_headers()

    with http.server.HTTPServer(("127.0.0.1", 0), Pushgateway) as listener:
        threading.Thread(target=listener.handle_request, daemon=True).start()
        options = [
            "--server",
            server.address,
            "--metrics-push",
            f"127.0.0.1:{listener.server_port}",
        ]
        assert exine("analyze", small_file, "--out", tmp_path / "out", *options).returncode == 0
    assert metric(pushed["/metrics/job/exine-batch/shard/0"], "exine_client_slides_total") == 1
