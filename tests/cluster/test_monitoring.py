"""The dashboard against a real Prometheus, the alerts against promtool, and grpcurl."""

import contextlib
import json
import shutil
import subprocess
import urllib.parse
import urllib.request
from pathlib import Path

import yaml

from exine import Analyzer
from exine.synthetic.pair import INSTRUMENT, synthetic_pair
from processes import free_port, running, wait_until
from scanner import scan, whole_scan

MONITORING = Path(__file__).parents[2] / "deploy/kubernetes/components/monitoring"


def test_the_alerts(tmp_path):
    rules = yaml.safe_load((MONITORING / "alerts.yaml").read_bytes())["spec"]
    (tmp_path / "rules.yaml").write_text(yaml.safe_dump(rules))
    cases = shutil.copy(Path(__file__).with_name("alerts.test.yaml"), tmp_path)
    assert subprocess.run(["promtool", "test", "rules", cases]).returncode == 0


def test_every_query_of_the_dashboard_has_data(server, channel, slide, tmp_path):
    target, address = urllib.parse.urlsplit(server.metrics_url).netloc, f"127.0.0.1:{free_port()}"
    job = {
        "job_name": "exine",
        "scrape_interval": "500ms",
        "static_configs": [{"targets": [target]}],
    }
    (tmp_path / "prometheus.yml").write_text(yaml.safe_dump({"scrape_configs": [job]}))

    def has_data(query):
        asked = urllib.parse.urlencode({"query": query.replace("$__rate_interval", "2m")})
        with (
            contextlib.suppress(OSError),
            urllib.request.urlopen(f"http://{address}/api/v1/query?{asked}") as reply,
        ):
            return any(row["value"][1] != "NaN" for row in json.load(reply)["data"]["result"])
        return False

    panels = json.loads((MONITORING / "exine.json").read_bytes())["panels"]
    with running("prometheus", f"--web.listen-address={address}", cwd=tmp_path):
        wait_until(lambda: has_data("up == 1"))
        with Analyzer(server=server.address) as analyzer:
            analyzer.reconstruct(synthetic_pair(0, 300, 300, 30).hologram, INSTRUMENT)
        for _ in range(3):
            scan(channel, whole_scan(slide.pixels))
        for panel in panels:
            wait_until(lambda panel=panel: has_data(panel["targets"][0]["expr"]), 10)


def test_grpcurl_needs_only_reflection(server):
    image = {"format": "PIXEL_FORMAT_GRAY8", "width": 3, "height": 1, "data": "////"}
    method = "exine.v1.GatewayService/AnalyzeField"
    command = ["grpcurl", "-plaintext", "-d", json.dumps({"image": image}), server.address, method]
    assert json.loads(subprocess.check_output(command))["summary"]["complete"]
