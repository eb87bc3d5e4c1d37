"""Rebuild the shipped models: `python -m exine_trainer.rebuild --help`."""

import argparse
import logging
import math
import shutil
import sys
import tempfile
from pathlib import Path

from exine.errors import ExineError
from exine_serving.store import SHIPPED
from exine_trainer.demo_recipe import build_demo
from exine_trainer.fitting import Supervision
from exine_trainer.starter.recipe import build_starter


def main() -> None:
    parser = argparse.ArgumentParser(description="Train, score and export the shipped models.")
    parser.add_argument("--data", type=Path, default=Path("data"), help="the public data sets")
    parser.add_argument("--only", choices=["starter", "demo"])
    parser.add_argument(
        "--minutes", type=float, default=math.inf, help="bounds each stage of training"
    )
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default: into the package")
    arguments = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("exine_trainer").setLevel(logging.INFO)
    supervision = Supervision(60 * arguments.minutes)

    for name in [arguments.only] if arguments.only else ["starter", "demo"]:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, name)
            folder.mkdir()
            if name == "starter":
                build_starter(arguments.data, folder, supervision)
            else:
                build_demo(folder, supervision)
            target = arguments.out / name / "1"
            shutil.rmtree(target, ignore_errors=True)
            shutil.copytree(folder, target)
            print(f"wrote {target}")


if __name__ == "__main__":
    try:
        main()
    except ExineError as error:
        sys.exit(f"exine: {error}")
