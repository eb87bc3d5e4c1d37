"""A real Kubernetes control plane on loopback, with no nodes. `make test-cluster` runs these."""

import json
import subprocess
from contextlib import ExitStack

import pytest

from processes import free_port, running, wait_until


class ControlPlane:
    def __init__(self, folder, port):
        self._folder, self._port = folder, port
        self.admin = self.config_for("admin-token")

    def config_for(self, token):
        cluster = {
            "server": f"https://127.0.0.1:{self._port}",
            "certificate-authority": str(self._folder / "certs/apiserver.crt"),
        }
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": token}}],
            "contexts": [
                {
                    "name": "test",
                    "context": {"cluster": "test", "user": "test", "namespace": "exine"},
                }
            ],
            "current-context": "test",
        }
        (path := self._folder / f"{token[-11:]}.config").write_text(json.dumps(config))
        return path

    def kubectl(self, *arguments, text=None, check=True):
        command = ["kubectl", "--kubeconfig", self.admin, "--cache-dir", self._folder, *arguments]
        done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)
        assert not (check and done.returncode), done.stderr
        return done

    def listed(self, kind, *selectors):
        return json.loads(self.kubectl("get", kind, *selectors, "-o", "json").stdout)["items"]


@pytest.fixture(scope="session")
def plane(tmp_path_factory):
    folder, (store, peer, port) = tmp_path_factory.mktemp("plane"), (free_port() for _ in range(3))
    (folder / "tokens.csv").write_text("admin-token,admin,1,system:masters\n")
    subprocess.run(
        ["openssl", "genrsa", "-out", folder / "sa.key"], check=True, capture_output=True
    )
    url, control = f"http://127.0.0.1:{store}", ControlPlane(folder, port)
    commands = [
        f"etcd --unsafe-no-fsync --listen-client-urls={url} --advertise-client-urls={url} "
        f"--listen-peer-urls=http://127.0.0.1:{peer}",
        f"kube-apiserver --etcd-servers={url} --bind-address=127.0.0.1 --secure-port={port} "
        "--advertise-address=127.0.0.1 --endpoint-reconciler-type=none --cert-dir=certs "
        "--token-auth-file=tokens.csv --authorization-mode=RBAC --service-account-key-file=sa.key "
        "--service-account-signing-key-file=sa.key --service-account-issuer=https://localhost "
        "--service-cluster-ip-range=10.0.0.0/24",
    ]
    with ExitStack() as stack:
        for command in commands:
            stack.enter_context(running(*command.split(), cwd=folder))
        wait_until(lambda: control.kubectl("get", "--raw=/readyz", check=False).stdout == "ok", 120)
        controllers = "--controllers=job,serviceaccount,garbagecollector"
        options = ["--leader-elect=false", "--secure-port=0", "--kubeconfig", control.admin]
        stack.enter_context(running("kube-controller-manager", controllers, *options))
        yield control
