"""Mutual TLS, rights, renewal, and what the logs tell."""

import json
import os
import shutil

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from authority import Authority
from exine import Analyzer
from exine.errors import RefusedError
from exine.trainer import Trainer
from exine.v1 import trainer_pb2
from exine.v1.detector_pb2 import DescribeDetectorRequest
from exine.v1.detector_pb2_grpc import DetectorServiceStub
from exine_serving.store import SHIPPED, ModelStore
from processes import Server, exine, wait_until
from scanner import scan, whole_scan

OURS, THEIRS = Authority("ours"), Authority("theirs")


@pytest.fixture(scope="module")
def secured(tmp_path_factory):
    home = tmp_path_factory.mktemp("secured")
    options = ["--tls", OURS.issue(home / "tls", "services"), "--admin", "chief"]
    with Server("all", *options, env=os.environ | {"EXINE_HOME": str(home)}) as running:
        running.home = home
        yield running


def channel_with(folder, address, certificate=True):
    names = ["ca.crt", "tls.key", "tls.crt"][: 3 if certificate else 1]
    credentials = grpc.ssl_channel_credentials(*((folder / name).read_bytes() for name in names))
    return grpc.secure_channel(address, credentials, [("grpc.use_local_subchannel_pool", 1)])


def gets_in(channel):
    with channel:
        try:
            DetectorServiceStub(channel).DescribeDetector(DescribeDetectorRequest(), timeout=20)
        except grpc.RpcError as error:
            return error.code() != grpc.StatusCode.UNAVAILABLE
    return True


def test_only_a_valid_certificate_of_our_authority_gets_in(secured, tmp_path):
    address, good = secured.address, OURS.issue(tmp_path / "good", "scanner")
    assert gets_in(channel_with(good, address))
    assert not gets_in(grpc.insecure_channel(address))
    assert not gets_in(channel_with(good, address, certificate=False))
    assert not gets_in(channel_with(THEIRS.issue(tmp_path, "chief", trusting=OURS), address))
    assert not gets_in(channel_with(OURS.issue(tmp_path, "chief", days=-1), address))


def test_the_health_port_is_plain_and_serves_nothing_else(secured):
    with grpc.insecure_channel(secured.health_address) as plain:
        reply = health_pb2_grpc.HealthStub(plain).Check(health_pb2.HealthCheckRequest())
        assert reply.status == reply.SERVING
        with pytest.raises(grpc.RpcError, match="UNIMPLEMENTED"):
            DetectorServiceStub(plain).DescribeDetector(DescribeDetectorRequest())


def test_a_scanner_may_analyse_and_may_call_nothing_of_the_trainer(secured, slide, tmp_path):
    service = trainer_pb2.DESCRIPTOR.services_by_name["TrainerService"]
    with channel_with(OURS.issue(tmp_path, "scanner"), secured.address) as channel:
        assert scan(channel, whole_scan(slide.pixels)).summary.complete
        for method in service.methods:
            call = channel.stream_stream(f"/{service.full_name}/{method.name}")(iter([b""]))
            assert call.code() == grpc.StatusCode.PERMISSION_DENIED, method.name


def test_an_admins_changes_are_audited(secured, tmp_path, monkeypatch):
    for _ in range(2):
        ModelStore(secured.home).publish("lab", SHIPPED / "demo/1")
    monkeypatch.setenv("EXINE_TLS", str(OURS.issue(tmp_path, "scanner")))
    with Trainer(secured.address) as trainer, pytest.raises(RefusedError, match="scanner"):
        trainer.promote("lab")
    options = ["--server", secured.address, "--tls", OURS.issue(tmp_path / "chief", "chief")]
    assert exine("models", "promote", "lab", *options).returncode == 0
    (line,) = map(json.loads, (secured.home / "audit.jsonl").read_text().splitlines())
    assert (line["audit"], line["model"], line["caller"]) == ("promote", "lab@2", "chief")
    wait_until(lambda: any(entry.get("audit") == "promote" for entry in secured.logs))


def test_a_request_id_crosses_services_and_no_file_name_does(secured, slide, slide_file, tmp_path):
    folder = OURS.issue(tmp_path / "tls", "scanner")
    with channel_with(folder, secured.address) as channel:
        request_id = scan(channel, whole_scan(slide.pixels)).summary.request_id
    wait_until(
        lambda: (
            {entry["service"] for entry in secured.logs if entry.get("request_id") == request_id}
            == {"gateway", "detector", "classifier"}
        )
    )
    named = shutil.copy(slide_file, tmp_path / "patient-name.jpg")
    options = ["--server", secured.address, "--tls", folder, "--metrics-file", tmp_path / "m"]
    assert exine("analyze", named, "--out", tmp_path / "out", *options).returncode == 0
    assert (
        "patient" not in json.dumps(secured.logs) + secured.metrics() + (tmp_path / "m").read_text()
    )


def test_certificates_are_renewed_on_both_sides_with_no_restart(slide, tmp_path, monkeypatch):
    theirs, own = OURS.issue(tmp_path / "server", "services"), OURS.issue(tmp_path / "c", "scanner")
    with Server("detector", "--tls", theirs) as running:
        monkeypatch.setenv("EXINE_TLS", str(own))
        with Analyzer(server=running.address) as analyzer:
            before = analyzer.analyze(slide.pixels[:500]).total
            (theirs / "tls.key").write_text("half written")
            assert gets_in(channel_with(own, running.address))
            THEIRS.issue(theirs, "services")
            assert not gets_in(channel_with(own, running.address))
            THEIRS.issue(own, "renewed-scanner")
            assert analyzer.analyze(slide.pixels[:500]).total == before
        wait_until(lambda: any(entry.get("caller") == "renewed-scanner" for entry in running.logs))


def test_certificates_that_cannot_work_stop_the_start(tmp_path):
    assert "ca.crt: no such file" in exine("serve", "detector", "--tls", tmp_path).stderr
    OURS.issue(tmp_path, "one")
    shutil.copy(OURS.issue(tmp_path / "other", "other") / "tls.key", tmp_path)
    done = exine("serve", "detector", "--tls", tmp_path)
    assert (done.returncode, "KEY_VALUES_MISMATCH" in done.stderr) == (2, True)
