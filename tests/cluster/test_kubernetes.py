"""The manifests and the trainer's Jobs, against a real API server. The tests play the kubelet."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import grpc
import numpy as np
import pytest
import yaml
from grpc_health.v1 import health_pb2, health_pb2_grpc

from authority import Authority
from exine.trainer import Trainer
from exine.v1 import trainer_pb2 as api
from exine.v1.common_pb2 import Box
from exine.wire import image_message
from exine_serving.store import ModelStore
from processes import Server, free_port, running, wait_until

KUBERNETES = Path(__file__).parents[2] / "deploy/kubernetes"
COMPONENTS = sorted(path.name for path in (KUBERNETES / "components").iterdir())
# Their operators are not here, so these kinds are declared with no schema.
FOREIGN = {
    "cert-manager.io": ["Issuer", "Certificate"],
    "monitoring.coreos.com": ["PodMonitor", "PrometheusRule"],
}


def built(folder, components=()):
    shutil.copytree(KUBERNETES, folder, dirs_exist_ok=True)
    with (folder / "kustomization.yaml").open("a") as file:
        print("components:", [f"components/{name}" for name in components], file=file)
    return subprocess.check_output(["kustomize", "build", folder], text=True)


def definition(group, kind):
    anything = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    version = {
        "name": "v1",
        "served": True,
        "storage": True,
        "schema": {"openAPIV3Schema": anything},
    }
    names = {"kind": kind, "plural": f"{kind.lower()}s"}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{names['plural']}.{group}"},
        "spec": {"group": group, "scope": "Namespaced", "names": names, "versions": [version]},
    }


@pytest.fixture(scope="module")
def cluster(plane, tmp_path_factory):
    kinds = [definition(group, kind) for group, names in FOREIGN.items() for kind in names]
    plane.kubectl("apply", "-f-", text=yaml.safe_dump_all(kinds))
    plane.kubectl("wait", "--for=condition=established", "crd", "--all")
    plane.kubectl("apply", "-f-", text=built(tmp_path_factory.mktemp("site"), ["batch"]))
    wait_until(lambda: not plane.kubectl("get", "serviceaccount/default", check=False).returncode)
    return plane


@pytest.fixture
def trainer_config(cluster):
    return cluster.config_for(cluster.kubectl("create", "token", "trainer").stdout.strip())


def as_in_pod(container, root, **environment):
    """A container's command with its volumes under `root`, as a user with no home to write to."""
    mounts = sorted(mount["mountPath"] for mount in container["volumeMounts"])
    for mount in mounts:
        (root / mount[1:]).mkdir(parents=True, exist_ok=True)
    subprocess.run(["chmod", "-R", "a+rwX", root], check=True)

    def moved(text):
        return next((text.replace(m, f"{root}{m}", 1) for m in mounts if m in text), text)

    first, *rest = container["command"] + container["args"]
    command = [str(Path(sys.executable).with_name(first)), *map(moved, rest)]
    command = [word.replace("0.0.0.0", "127.0.0.1") for word in command]
    if os.geteuid() == 0:
        # It may read everything, since Python may be installed in root's home.
        reading = [f"--{kind}-caps=+dac_read_search" for kind in ("inh", "ambient")]
        command = [
            "setpriv",
            "--reuid=65532",
            "--regid=65532",
            "--clear-groups",
            *reading,
            *command,
        ]
    environment |= {"HOME": "/nonexistent", "TMPDIR": f"{root}/tmp", "EXINE_HOME": f"{root}/store"}
    environment |= {entry["name"]: moved(entry["value"]) for entry in container.get("env", [])}
    return command, os.environ | environment


def end_pod(cluster, pod, phase):
    patch = json.dumps({"status": {"phase": phase}})
    cluster.kubectl("patch", "pod", pod["metadata"]["name"], "--subresource=status", "-p", patch)


@pytest.mark.parametrize("components", [[], *([name] for name in COMPONENTS), COMPONENTS])
def test_the_manifests_pass_the_restricted_level(cluster, tmp_path, components):
    checked = ["apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "-f-"]
    manifests = built(tmp_path, components)
    cluster.kubectl(*checked, text=manifests)
    unsafe = manifests.replace("allowPrivilegeEscalation: false", "allowPrivilegeEscalation: true")
    assert "restricted" in cluster.kubectl(*checked, text=unsafe, check=False).stderr


@pytest.mark.parametrize("name", ["detector", "classifier", "registration", "gateway", "trainer"])
def test_each_deployments_command_starts(cluster, trainer_config, tmp_path, name):
    (deployment,) = cluster.listed("deployments", "--field-selector", f"metadata.name={name}")
    (container,) = deployment["spec"]["template"]["spec"]["containers"]
    Authority("site").issue(tmp_path / "tls", "exine-services")
    command, environment = as_in_pod(container, tmp_path, KUBECONFIG=str(trainer_config))
    health = free_port()
    ports = ["--port=0", "--metrics-port=0", f"--health-port={health}"]
    with (
        running(*command, *ports, env=environment, stderr=None),
        grpc.insecure_channel(f"127.0.0.1:{health}") as probe,
    ):
        check = health_pb2_grpc.HealthStub(probe).Check
        reply = check(health_pb2.HealthCheckRequest(), timeout=60, wait_for_ready=True)
        assert reply.status == reply.SERVING


def test_training_runs_as_a_job_with_the_trainers_own_rights(cluster, trainer_config, tmp_path):
    pixels = np.full((96, 96, 3), 220, np.uint8)
    pixels[30:60, 30:60] = 90
    box = Box(x0=30, y0=30, x1=60, y1=60)
    samples = [
        api.Sample(image=image_message(pixels), boxes=[box], validation=n == 0) for n in range(3)
    ]
    environment = os.environ | {
        "EXINE_HOME": f"{tmp_path}/store",
        "KUBECONFIG": str(trainer_config),
    }

    def waiting_pod(job):
        pods = cluster.listed("pods", "--field-selector=status.phase=Pending")
        return next((p for p in pods if p["spec"]["containers"][0]["args"] == [str(job.id)]), None)

    with (
        Server("trainer", "--job-template", "training", env=environment) as service,
        Trainer(service.address) as trainer,
    ):
        dataset_id = trainer.upload(api.DatasetHeader(kind=api.MODEL_KIND_DETECTOR), samples)
        good, cancelled = (
            trainer.start(api.StartJobRequest(dataset_id=dataset_id, name=name, seconds=1))
            for name in ("good", "cancelled")
        )
        wait_until(lambda: waiting_pod(cancelled))
        trainer.cancel(cancelled.id)
        pod = wait_until(lambda: waiting_pod(good))
        command, inside = as_in_pod(pod["spec"]["containers"][0], tmp_path)
        subprocess.run(command, env=inside, check=True)
        *_, ended = trainer.watch(good.id)
        assert (ended.error, ended.model.version) == ("", 1)

        doomed = trainer.start(api.StartJobRequest(dataset_id=dataset_id, name="doomed", seconds=1))
        name = wait_until(lambda: waiting_pod(doomed))["metadata"]["labels"]["job-name"]
        cluster.kubectl("patch", "job", name, "-p", '{"spec": {"backoffLimit": 0}}')
        end_pod(cluster, waiting_pod(doomed), "Failed")
        *_, ended = trainer.watch(doomed.id)
        assert "pods died" in ended.error
        wait_until(lambda: not cluster.listed("jobs") and not any(tmp_path.glob("store/work/*")))
    assert ModelStore(tmp_path / "store").names() == ["demo", "good", "starter"]
    rights = ["auth", "can-i", "--as=system:serviceaccount:exine:trainer", "get", "secrets"]
    assert cluster.kubectl(*rights, check=False).stdout.strip() == "no"


def test_a_batch_runs_as_an_indexed_job(cluster, slide_file, tmp_path):
    (tmp_path / "slides/in").mkdir(parents=True)
    for number in range(9):
        shutil.copy(slide_file, tmp_path / f"slides/in/{number}.jpg")
    cluster.kubectl("create", "job", "tonight", "--from=cronjob/batch")
    wait_until(lambda: len(cluster.listed("pods", "-l", "job-name=tonight")) == 8)
    for pod in cluster.listed("pods", "-l", "job-name=tonight"):
        (container,) = pod["spec"]["containers"]
        (variable,) = container.pop("env")
        index = pod["metadata"]["annotations"]["batch.kubernetes.io/job-completion-index"]
        command, environment = as_in_pod(container, tmp_path, **{variable["name"]: index})
        subprocess.run(command, env=environment, check=True)
        end_pod(cluster, pod, "Succeeded")
    cluster.kubectl("wait", "--for=condition=complete", "job/tonight")
    cluster.kubectl("delete", "job/tonight")
    rows = (tmp_path / "slides/results/summary.csv").read_text().splitlines()[1:]
    assert [row.split(",")[:2] for row in rows] == [[f"{n}.jpg", "ok"] for n in range(9)]
