"""Parse the command line, and turn failures into one line and an exit status."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from exine.errors import ExineError, ModelNotFoundError

_EXAMPLES = """examples:
  exine demo
  exine analyze slides/ --out results
  exine analyze scan.svs --out results --classifier demo --server localhost:50051
  exine serve all --metrics-port 9464

exit status: 0 if all went well, 1 if any input failed or is incomplete, 2 for a wrong call
"""


class UsageError(ExineError):
    """The command was called wrongly."""


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="exine",
        description="Count and name pollen grains on microscope slides.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    add = commands.add_parser("demo", help="count a synthetic slide, beside its truth").add_argument
    add(
        "--out", type=Path, default=Path("results/demo"), metavar="DIR", help="default: %(default)s"
    )
    add("--seed", type=int, default=0, metavar="N", help="another number gives another slide")

    add = commands.add_parser("analyze", help="count the grains on slides").add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="slides, or folders of them")
    add("--out", type=Path, required=True, metavar="DIR", help="where the results go")
    add("--detector", default="starter", metavar="NAME[@V]", help="default: %(default)s")
    add("--classifier", metavar="NAME[@V]", help="names the species; default: none")
    add("--mpp", type=float, metavar="X", help="µm per pixel; default: from the file")
    add("--grain-px", type=float, metavar="N", help="size of the smallest taxon; default: found")
    add("--min-score", type=float, metavar="X", help="lowest score to count; default: the model's")
    add("--server", metavar="HOST:PORT", help="use running services; default: start them here")
    add("--classifier-server", metavar="HOST:PORT", help="if the classifier is not at --server")
    add("--metrics-port", type=_port, metavar="N", help="serve Prometheus metrics during the run")
    add("--metrics-file", type=Path, metavar="FILE", help="write Prometheus metrics at the end")

    add = commands.add_parser("serve", help="run gRPC services until stopped").add_argument
    add("service", choices=["all", "detector", "classifier"], help="all: every one, on one port")
    add("--port", type=_port, default=50051, metavar="N", help="default: %(default)s; 0: any")
    add("--metrics-port", type=_port, default=0, metavar="N", help="default: any, and logged")
    add("--host", default="127.0.0.1", metavar="IP", help="default: %(default)s")
    add("--insecure", action="store_true", help="allow a --host that other machines can reach")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.version:
        print("exine", importlib.import_module("importlib.metadata").version("exine"))
        return 0
    if not arguments.command:
        parser.print_help(sys.stderr)
        return 2
    # exine reports gRPC's failures itself. NumPy's BLAS threads would only spin on busy cores.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status: int = importlib.import_module(f"exine.cli.{arguments.command}").run(arguments)
    except (ExineError, OSError) as error:
        is_file = isinstance(error, OSError) and error.filename
        cause = f"{error.filename}: {error.strerror}" if is_file else error  # type: ignore[union-attr]
        print(f"exine: {cause}", file=sys.stderr)
        return 2 if isinstance(error, UsageError | ModelNotFoundError) else 1
    except KeyboardInterrupt:
        print("exine: interrupted", file=sys.stderr)
        return 130
    return status
