"""The commands and their options. This imports nothing heavy, so that `--help` is quick."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from exine.settings import LIMITS

_EXAMPLES = """examples:
  exine demo
  exine analyze slides/ --out results
  exine train classifier reference/ --name my-lab      (a folder of slides for each species)
  exine analyze slides/ --out results --classifier my-lab
  exine review results slide.svs.corrections.json      (saved from a slide's report.html)
  exine analyze holograms/ --out results --instrument lensless.toml
  exine serve all --metrics-port 9464

exit status: 0 if all went well, 1 if any input failed or is incomplete, 2 for a wrong call
"""


def _within(low: float, high: float, kind: type = float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= (value := kind(text)) <= high:
            raise ArgumentTypeError(f"must be from {low} to {high}, not {text}")
        return value

    return number


_PORT = _within(0, 65535, int)
_ID = _within(0, 2**32 - 1, int)
_SERVICES = ("detector", "classifier", "registration", "trainer", "gateway")
_MODEL = "NAME[@V]"
_SHARED: dict[str, dict[str, Any]] = {
    "paths": {"nargs": "+", "type": Path, "metavar": "PATH", "help": "slides, or folders of them"},
    "data": {"type": Path, "metavar": "DATA", "help": "a labelled data set, or species' folders"},
    "--detector": {"default": "starter", "metavar": _MODEL, "help": "default: %(default)s"},
    "--classifier": {"metavar": _MODEL, "help": "names the species; default: none"},
    "--mpp": {
        "type": _within(*LIMITS["mpp"]),
        "metavar": "X",
        "help": "µm per pixel; default: from the file",
    },
    "--grain-px": {
        "type": _within(*LIMITS["grain_px"]),
        "metavar": "N",
        "help": "diameter of the smallest taxon; default: found by probing",
    },
    "pairs": {"nargs": "+", "type": Path, "metavar": "PAIRS", "help": "a folder for each slide"},
    "--instrument": {"type": Path, "required": True, "metavar": "FILE", "help": "a TOML file"},
    "--recipe": {"choices": ["default", "paper"], "default": "default", "help": "default: exine's"},
    "--seed": {"type": _ID, "default": 0, "metavar": "N", "help": "default: %(default)s"},
    "--tls": {"metavar": "FOLDER", "help": "ca.crt, tls.crt and tls.key; default: $EXINE_TLS"},
    "--server": {"metavar": "HOST:PORT", "help": "use running services; default: start them here"},
}


_COMMAND_EXAMPLES = {
    "analyze": """examples:
  exine analyze slides/ --out results --classifier my-lab     (run it again to go on)
  exine analyze /scanner/out --out results --watch
  exine analyze slide.svs --out results --roi traverse.geojson --volume 1.9 --unit m3
  exine analyze cores/ --out results --classifier my-lab --marker Lycopodium --samples samples.csv
""",
    "review": """examples:
  exine review results ~/Downloads/slide.svs.corrections.json     (saved from report.html)
  exine review results slide.geojson                              (exported from QuPath)
  exine train classifier results --name my-lab                    (then learn from it)
""",
    "train": """examples:
  exine train classifier reference/ --name my-lab      (a folder of slides for each species)
  exine train classifier results/ --name my-lab        (results that a person has reviewed)
  exine train detector labelled/ --name finder --minutes 30
""",
    "evaluate": "example:\n  exine evaluate labelled/ --classifier my-lab --out scores",
    "label": "example:\n  exine label slides/ --out dataset",
    "reconstruct": "example:\n  exine reconstruct h.png --instrument lensless.toml --out focused",
    "register": "example:\n  exine register scan.jpg h.png --instrument lensless.toml --out fit",
    "transfer": "example:\n  exine transfer pairs/ --instrument lensless.toml --out dataset",
    "serve": "example:\n  exine serve all --port 50051 --metrics-port 9464",
}


def _command(commands: Any, name: str, summary: str, shared: str = "") -> Callable[..., object]:
    """Add a command with the `shared` options, and give the function that adds more."""
    parser = commands.add_parser(
        name,
        help=summary,
        description=summary,
        epilog=_COMMAND_EXAMPLES.get(name),
        formatter_class=RawDescriptionHelpFormatter,
    )
    for option in shared.split():
        parser.add_argument(option, **_SHARED[option])
    if "--server" in shared:
        parser.add_argument("--tls", **_SHARED["--tls"])
    return parser.add_argument


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="exine",
        description="Count and name pollen grains on microscope slides.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    add = _command(commands, "demo", "count a synthetic slide, beside its truth", "--seed")
    add(
        "--out", type=Path, default=Path("results/demo"), metavar="DIR", help="default: %(default)s"
    )
    add("--hologram", action="store_true", help="count a simulated hologram instead")

    shared = "paths --detector --classifier --mpp --grain-px --server"
    add = _command(commands, "analyze", "count the grains on slides", shared)
    add("--out", type=Path, required=True, metavar="DIR", help="where the results go")
    add(
        "--instrument", type=Path, metavar="FILE", help="the inputs are this microscope's holograms"
    )
    add("--min-score", type=_within(*LIMITS["min_score"]), metavar="X", help="default: the model's")
    add(
        "--roi",
        type=Path,
        metavar="GEOJSON",
        help="count only there; or a folder, with one a slide",
    )
    add(
        "--volume", type=_within(*LIMITS["volume"]), metavar="X", help="sampled, for concentrations"
    )
    add("--unit", help="of the volume, such as m3, ml or g")
    add("--marker", metavar="SPECIES", help="the species that was added as a spike")
    add(
        "--markers-added", type=_within(*LIMITS["markers_added"], int), metavar="N", help="of those"
    )
    add(
        "--samples", type=Path, metavar="CSV", help="each file's volume, unit, markers_added or mpp"
    )
    add("--redo", action="store_true", help="analyse even the slides that are done")
    add("--watch", action="store_true", help="keep counting new files, until Ctrl-C")
    add(
        "--settle",
        type=_within(0.1, 3600),
        default=3,
        metavar="SECONDS",
        help="that a watched file must be unchanged; default: 3",
    )
    add("--classifier-server", metavar="HOST:PORT", help="if the classifier is not at --server")
    add("--metrics-port", type=_PORT, metavar="N", help="serve Prometheus metrics during the run")
    add("--registration-server", metavar="HOST:PORT", help="likewise, for holograms")
    add("--shards", type=_within(1, 100_000, int), default=1, metavar="N", help="split the batch")
    add("--shard", type=_ID, metavar="I", help="the part to do, from 0; default: a Job's own index")
    add("--metrics-push", metavar="URL", help="send Prometheus metrics to a Pushgateway at the end")
    add("--metrics-file", type=Path, metavar="FILE", help="write Prometheus metrics at the end")

    add = _command(commands, "review", "apply a person's corrections to the counts")
    add("results", type=Path, metavar="RESULTS", help="the --out of exine analyze")
    add("files", nargs="*", type=Path, metavar="FILE", help="saved from a report, or from QuPath")

    add = _command(
        commands,
        "train",
        "teach a model from your data",
        "--recipe --detector --mpp --seed --server",
    )
    add("kind", choices=["detector", "classifier"])
    add("data", **_SHARED["data"])
    add("--name", required=True, help="what to call the model")
    add("--minutes", type=_within(0.1, 10080), default=10, metavar="N", help="at most; default: 10")
    add("--start", metavar=_MODEL, help="a model to start from; default: starter, or ImageNet")
    add("--detach", action="store_true", help="return once the job has started")

    shared = "data --detector --classifier --mpp --server"
    add = _command(commands, "evaluate", "score models on labelled data", shared)
    add("--split", choices=["train", "validation", "test", "all"], help="default: the last it has")
    add(
        "--true-boxes", action="store_true", help="score the classifier alone, on the labels' boxes"
    )
    add("--json", action="store_true", help="print JSON")
    add("--out", type=Path, metavar="DIR", help="write scores.json and plots here")

    shared = "paths --detector --mpp --grain-px --server"
    add = _command(commands, "label", "save a model's boxes as a YOLO data set", shared)
    add("--out", type=Path, required=True, metavar="DATASET", help="a new folder")

    _add_hologram_commands(commands)
    _add_store_commands(commands)

    _add_serve_command(commands)
    return parser


def _add_serve_command(commands: Any) -> None:
    add = _command(commands, "serve", "run gRPC services until stopped", "--server")
    add("service", choices=["all", *_SERVICES], help="all: on one port")
    add("--host", default="127.0.0.1", metavar="IP", help="default: %(default)s")
    add("--insecure", action="store_true", help="allow a public --host with no --tls")
    add("--admin", action="append", default=[], metavar="NAME", help="a certificate that may train")
    for option, kind, default, meaning in [
        ("--port", _PORT, 50051, "0 is any free port, and it is logged"),
        ("--health-port", _PORT, 0, "health alone, never encrypted"),
        ("--metrics-port", _PORT, 0, "for Prometheus"),
        ("--drain-seconds", _within(0, 3600), 0, "new calls are still taken so long after SIGTERM"),
        ("--grace-seconds", _within(0, 86400), 600, "then calls in flight get so long"),
        ("--stall-seconds", _within(0.1, 86400), 60, "a silent stream is dropped after so long"),
        ("--max-analyses", _within(1, 200, int), 32, "that the gateway runs at once"),
        ("--pixel-memory-gb", _within(0.001, 10_000), 6, "that a service holds for all callers"),
    ]:
        add(option, type=kind, default=default, metavar="N", help=f"{meaning}; default: {default}")
    for name in _SERVICES[:3]:
        add(f"--{name}-server", metavar="HOST:PORT", help="for the gateway, if not at --server")
    add("--job-template", metavar="NAME", help="train in Kubernetes Jobs, from this PodTemplate")


def _add_hologram_commands(commands: Any) -> None:
    add = _command(commands, "reconstruct", "bring a hologram into focus", "--instrument --server")
    add("hologram", type=Path, metavar="HOLOGRAM")
    add("--out", type=Path, required=True, metavar="DIR", help="where the pictures go")

    shared = "--instrument --detector --mpp --server"
    add = _command(commands, "register", "align a hologram with its optical image", shared)
    add("optical", type=Path, metavar="OPTICAL")
    add("hologram", type=Path, metavar="HOLOGRAM")
    add("--out", type=Path, required=True, metavar="DIR", help="where the transform goes")
    add("--points", type=Path, metavar="FILE", help="landmarks; default: match the grains")

    shared = "pairs --instrument --recipe --detector --classifier --mpp --server"
    add = _command(commands, "transfer", "label holograms from their optical images", shared)
    add("--out", type=Path, required=True, metavar="DATASET", help="a new folder")
    add(
        "--box-area",
        type=int,
        choices=[100, 125, 150],
        default=100,
        help="%%, in the paper's recipe",
    )

    shared = "pairs --instrument --mpp --seed"
    add = _command(
        commands, "experiment", "run the paper's experiment, beside exine's recipe", shared
    )
    add("--out", type=Path, required=True, metavar="DIR", help="run again with it to resume")
    add(
        "--minutes",
        type=_within(0.1, 100_000),
        default=120,
        metavar="N",
        help="default: %(default)s",
    )
    add(
        "--only", default="*", metavar="PATTERN", help="the jobs to run, as in 'paper-*-classifier'"
    )

    add = _command(commands, "simulate", "generate pairs of optical images and holograms", "--seed")
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder")
    add("--pairs", type=_within(1, 1000, int), default=3, metavar="N", help="default: %(default)s")
    side = _within(256, 4096, int)
    add("--size", type=side, nargs=2, default=(960, 720), metavar=("W", "H"), help="of a hologram")
    add(
        "--grains", type=_within(1, 10**5, int), metavar="N", help="in a hologram; default: by size"
    )


def _add_store_commands(commands: Any) -> None:
    def actions(name: str, summary: str) -> Callable[[str, str], Callable[..., object]]:
        group = commands.add_parser(name, help=summary).add_subparsers(dest="action", required=True)
        return lambda action, text: _command(group, action, text, "--server")

    action = actions("models", "list, promote and move models")
    action("list", "list every version")
    action("show", "print a manifest")("model", metavar=_MODEL)
    action("promote", "make a version current; by default the newest")("model", metavar=_MODEL)
    action("rollback", "undo the latest promotion")("name", metavar="NAME")
    add = action("export", "write a model to a zip file")
    add("model", metavar=_MODEL)
    add("--out", type=Path, metavar="FILE", help="default: NAME.zip")
    add = action("import", "publish an exported model")
    add("file", type=Path, metavar="FILE")
    add("--name", help="default: the file's name")

    action = actions("jobs", "follow and cancel training jobs")
    action("list", "list the jobs")
    action("watch", "follow a job to its end")("id", type=_ID, metavar="JOB")
    action("cancel", "stop a job")("id", type=_ID, metavar="JOB")
