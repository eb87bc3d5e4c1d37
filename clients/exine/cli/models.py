"""`exine models`"""

import json
from argparse import Namespace
from pathlib import Path

from exine.cli.terminal import say, table
from exine.errors import DamagedModelError, NotFoundError
from exine.trainer import Trainer
from exine.v1.trainer_pb2 import ModelVersion
from exine.wire import model_ref


def run(arguments: Namespace) -> int:
    with Trainer(arguments.server) as trainer:
        match arguments.action:
            case "list":
                table(
                    [
                        ["model", "current", "kind", "runs as", "classes"],
                        *map(_row, trainer.models()),
                    ]
                )
            case "show":
                print(_manifest(trainer, arguments.model))
            case "promote":
                model = trainer.promote(arguments.model)
                say(f"{model.name}@{model.version} is now current.")
            case "rollback":
                model = trainer.rollback(arguments.name)
                say(f"{model.name}@{model.version} is current again.")
            case "export":
                archive = arguments.out or Path(f"{arguments.model}.zip")
                trainer.export_model(arguments.model, archive)
                say(f"Wrote {archive}")
            case "import":
                name = arguments.name or arguments.file.stem.partition("@")[0]
                try:
                    model = trainer.import_model(arguments.file, name)
                except DamagedModelError as error:
                    raise DamagedModelError(f"{arguments.file}: {error}") from error
                waits = " It waits for `exine models promote`." if model.version > 1 else ""
                say(f"Imported as {model.name}@{model.version}.{waits}")
    return 0


def _row(entry: ModelVersion) -> list[str]:
    start = [f"{entry.model.name}@{entry.model.version}", "yes" if entry.current else ""]
    if entry.error:
        return [*start, "damaged", "", entry.error]
    manifest = json.loads(entry.manifest_json)
    return [*start, manifest["kind"], manifest["precision"], ", ".join(manifest["classes"])]


def _manifest(trainer: Trainer, model: str) -> str:
    wanted = model_ref(model)
    for entry in trainer.models(wanted.name):
        if entry.model == wanted or (entry.current and not wanted.version):
            if entry.error:
                raise DamagedModelError(f"{model}: {entry.error}")
            return entry.manifest_json
    raise NotFoundError(f"{wanted.name} has no version {wanted.version}")
