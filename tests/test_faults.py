"""Replicas that die, restart and change their model, under a scan."""

import csv
import os
import signal
import threading
from contextlib import ExitStack

import grpc
import numpy as np
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from exine import Analyzer
from exine.cores import usable_cores
from exine.v1.gateway_pb2_grpc import GatewayServiceStub
from exine_serving.store import SHIPPED, ModelStore
from processes import Server, exine, wait_until
from scanner import outcome, whole_scan


def test_replicas_share_the_tiles_and_survive_a_kill_a_restart_and_a_promotion(server, slide):
    store = ModelStore()
    for _ in range(2):
        store.publish("twice", SHIPPED / "starter/1")
    with ExitStack() as running:
        replicas = [running.enter_context(Server("detector")) for _ in range(3)]
        addresses = ",".join(replica.address for replica in replicas)
        analyzer = running.enter_context(Analyzer(detector="twice", server=addresses))
        expected = analyzer.analyze(slide.pixels, tile_px=256, grain_px=40)
        shares = np.array([replica.metric("exine_detector_tiles_total") for replica in replicas])
        assert shares.min() >= 0.2 * shares.sum()

        def disturb(done, _):
            if done == 3:
                replicas[0].process.kill()
                store.promote("twice")
            if done == 9:
                for replica in replicas[1:]:
                    replica.process.terminate()
                    assert replica.process.wait(60) == 0
                    port = replica.address.rpartition(":")[2]
                    replicas.append(running.enter_context(Server("detector", "--port", port)))

        result = analyzer.analyze(slide.pixels, tile_px=256, grain_px=40, progress=disturb)
        assert sum(r.metric("exine_detector_tiles_total", version="1") for r in replicas[3:]) > 0
        assert sum(r.metric("exine_detector_tiles_total", version="2") for r in replicas[3:]) == 0
    assert result.complete
    assert np.array_equal(result.boxes, expected.boxes)


def paused_scan(channel, pixels):
    """A call that has sent half of its tiles, and the event that lets it go on."""
    resume, messages = threading.Event(), list(whole_scan(pixels, classifier=""))

    def paced():
        yield from messages[:4]
        resume.wait(60)
        yield from messages[4:]

    call = GatewayServiceStub(channel).AnalyzeScan(paced(), timeout=120)
    next(call)
    return call, resume


def test_on_sigterm_health_turns_and_the_scan_in_flight_finishes(slide):
    with (
        Server("all") as stopping,
        grpc.insecure_channel(stopping.address) as channel,
        grpc.insecure_channel(stopping.health_address) as plain,
    ):
        call, resume = paused_scan(channel, slide.pixels)
        stopping.process.send_signal(signal.SIGTERM)
        check, request = health_pb2_grpc.HealthStub(plain).Check, health_pb2.HealthCheckRequest()
        wait_until(lambda: check(request).status == health_pb2.HealthCheckResponse.NOT_SERVING)
        resume.set()
        assert outcome(call).summary.counts["unclassified"] == len(slide.boxes)
        assert stopping.process.wait(60) == 0


def test_with_every_detector_gone_a_scan_fails_and_gives_no_count(slide):
    with (
        Server("detector") as detector,
        Server("gateway", "--server", detector.address) as gateway,
        grpc.insecure_channel(gateway.address) as channel,
    ):
        call, resume = paused_scan(channel, slide.pixels)
        detector.process.kill()
        resume.set()
        seen = []
        with pytest.raises(grpc.RpcError, match="cannot reach the detector"):
            seen.extend(reply.WhichOneof("part") for reply in call)
        assert (call.code().name, set(seen) - {"progress"}) == ("UNAVAILABLE", set())


def test_shards_end_with_one_summary(server, slide_file, tmp_path):
    for number in range(3):
        (tmp_path / f"{number}.jpg").symlink_to(slide_file)
    command = ["analyze", tmp_path, "--out", tmp_path / "out", "--server", server.address]
    for index in "3021":
        assert not (tmp_path / "out/summary.csv").exists()
        environment = os.environ | {"JOB_COMPLETION_INDEX": index}
        assert exine(*command, "--shards", 4, env=environment).returncode == 0
    with (tmp_path / "out/summary.csv").open() as table:
        rows = [(row["file"], row["status"]) for row in csv.DictReader(table)]
    assert rows == [(f"{number}.jpg", "ok") for number in range(3)]


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
    ],
)
def test_threads_follow_the_containers_limit(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64))
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text + "\n")
    assert usable_cores(tmp_path) == cores
