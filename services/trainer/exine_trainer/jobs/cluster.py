"""Run each job as a Kubernetes Job.

Only this process opens SQLite. A pod reports through a file on the shared volume, and leaves its
model beside that file for this process to publish.
"""

import hashlib
import json
import shutil
import threading
from pathlib import Path
from typing import Any

from kubernetes import client, config

from exine.errors import ExineError, UsageError
from exine.v1 import trainer_pb2 as api
from exine_serving.manifest import MANIFEST_FILE
from exine_serving.store import ModelStore
from exine_trainer.jobs.ledger import LIVE, MOST_ATTEMPTS, Ledger
from exine_trainer.jobs.postbox import Postbox
from exine_trainer.jobs.publishing import publish

_OWN_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")
_TIMEOUT_SECONDS = 10


class Cluster:
    """`template` names a PodTemplate whose first container runs `exine_trainer.jobs.pod`."""

    def __init__(self, store: ModelStore, template: str) -> None:
        self._store, self._ledger, self._postbox = store, Ledger(store.home), Postbox(store.home)
        self._template = template
        self._lock = threading.Lock()
        try:
            if _OWN_NAMESPACE.exists():
                config.load_incluster_config()
                self._namespace = _OWN_NAMESPACE.read_text()
            else:
                config.load_kube_config()
                context = config.list_kube_config_contexts()[1]["context"]
                self._namespace = context.get("namespace", "default")
        except config.ConfigException as error:
            raise UsageError(f"--job-template needs a Kubernetes cluster: {error}") from error
        self._jobs = client.BatchV1Api()

    def keep_running(self) -> None:
        """Bring the cluster and the ledger into line. Any step may be done twice."""
        with self._lock:
            for job in self._ledger.live():
                self._follow(job)
            for job_id in self._postbox.ids():
                if (job := self._ledger.get(job_id)).state not in LIVE:
                    self._call("delete", name=self._name(job), propagation_policy="Foreground")
                    # A pod that is still ending would write the folder again.
                    if not self._call("read", name=self._name(job)):
                        shutil.rmtree(self._postbox.folder(job_id), ignore_errors=True)

    def _follow(self, job: api.Job) -> None:
        # A ledger that was lost and begun again gives out the same numbers.
        if job.id not in self._postbox.ids() or self._postbox.get(job.id).request != job.request:
            shutil.rmtree(self._postbox.folder(job.id), ignore_errors=True)
            self._postbox.put(job)
        try:
            there = self._call("read", name=self._name(job))
            reported, folder = self._postbox.get(job.id), self._postbox.folder(job.id) / "model"
            if (folder / MANIFEST_FILE).exists():
                publish(self._store, self._ledger, job.id, folder, reported.seconds_used)
            elif there:
                self._record(reported, _failure(there))
            else:
                self._call("create", body=self._manifest(job))
        except (ExineError, OSError) as error:
            self._record(job, f"its model cannot be published: {error}")
        except client.ApiException as error:
            # No right, or a template that is refused, will not mend itself.
            if error.status not in (400, 403, 404, 422):
                raise
            self._record(job, f"Kubernetes refused the Job: {json.loads(error.body)['message']}")

    def _record(self, reported: api.Job, failure: str) -> None:
        with self._ledger.changing(reported.id) as job:
            if job.state in LIVE:
                job.CopyFrom(reported)
                if failure and not job.error:
                    job.state, job.error = api.JOB_STATE_FAILED, failure

    def _name(self, job: api.Job) -> str:
        """With a digest, so that a new store's job 1 does not take over an old store's."""
        digest = hashlib.sha256(job.request.SerializeToString(deterministic=True)).hexdigest()
        return f"exine-train-{job.id}-{digest[:6]}"

    def _manifest(self, job: api.Job) -> dict[str, Any]:
        pod = (
            client.CoreV1Api()
            .read_namespaced_pod_template(
                self._template, self._namespace, _request_timeout=_TIMEOUT_SECONDS
            )
            .template
        )
        pod.spec.containers[0].args = [str(job.id)]
        return {
            "metadata": {"name": self._name(job)},
            "spec": {"backoffLimit": MOST_ATTEMPTS - 1, "template": pod},
        }

    def _call(self, verb: str, **arguments: Any) -> Any:
        """None for a Job that is not there."""
        method = getattr(self._jobs, f"{verb}_namespaced_job")
        try:
            return method(namespace=self._namespace, _request_timeout=_TIMEOUT_SECONDS, **arguments)
        except client.ApiException as error:
            if error.status == 404 and verb != "create":
                return None
            raise


def _failure(job: Any) -> str:
    for condition in job.status.conditions or ():
        if condition.type == "Failed" and condition.status == "True":
            return f"its pods died (killed, crashed or out of memory): {condition.message}"
    return ""
