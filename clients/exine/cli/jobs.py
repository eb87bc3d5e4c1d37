"""`exine jobs`"""

from argparse import Namespace

from exine.cli.terminal import say, table, warn
from exine.trainer import Trainer
from exine.v1 import trainer_pb2 as api


def run(arguments: Namespace) -> int:
    with Trainer(arguments.server) as trainer:
        if arguments.action == "watch":
            return follow(trainer, arguments.id)
        if arguments.action == "cancel":
            job = trainer.cancel(arguments.id)
            say(f"job {job.id}: {_state(job)}")
            return int(job.state != api.JOB_STATE_CANCELLED)
        rows = [[job.id, job.request.name, _state(job), _detail(job)] for job in trainer.jobs()]
        table([["job", "model", "state", "detail"], *rows])
    return 0


def follow(trainer: Trainer, job_id: int) -> int:
    """Print a job's progress until it ends. Gives the exit status."""
    shown: set[str] = set()
    for job in trainer.watch(job_id):
        is_running = job.state == api.JOB_STATE_RUNNING
        for line in [*job.notes, _detail(job) if is_running else _state(job)]:
            if line not in shown:
                say(f"job {job.id}: {line}")
                shown.add(line)
    if job.state != api.JOB_STATE_SUCCEEDED:
        warn(f"job {job.id} published nothing: {job.error or 'it was cancelled'}")
        return 1
    name, version = job.model.name, job.model.version
    kind = api.ModelKind.Name(job.kind).removeprefix("MODEL_KIND_").lower()
    say(f"Published {name}@{version}.")
    say(f"To use it: exine analyze PATH --out DIR --{kind} {name}@{version}")
    if version > 1:
        say(f"To make it what `{name}` alone means: exine models promote {name}@{version}")
    return 0


def _state(job: api.Job) -> str:
    return api.JobState.Name(job.state).removeprefix("JOB_STATE_").lower()


def _detail(job: api.Job) -> str:
    if job.state != api.JOB_STATE_RUNNING:
        return f"{job.model.name}@{job.model.version}" if job.model.name else job.error
    minutes, seconds = divmod(max(round(job.request.seconds - job.seconds_used), 0), 60)
    epoch = [f"epoch {job.epoch:.1f}"] if job.epoch else []
    scores = [f"{name} {value:.3f}" for name, value in sorted(job.scores.items())]
    return ", ".join([job.stage, *epoch, *scores, f"at most {minutes}:{seconds:02} left"])
