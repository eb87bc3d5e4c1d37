"""Parse the command line, and turn failures into one line and an exit status."""

import importlib
import os
import sys
from collections.abc import Sequence

from exine.cli.parser import build_parser
from exine.errors import ExineError, NotFoundError


class UsageError(ExineError):
    """The command was called wrongly."""


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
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
        return 2 if isinstance(error, UsageError | NotFoundError) else 1
    except KeyboardInterrupt:
        print("exine: interrupted", file=sys.stderr)
        return 130
    except Exception as error:
        if os.environ.get("EXINE_DEBUG"):
            raise
        cause = f"{type(error).__name__}: {error}".partition("\n")[0]
        print(f"exine: unexpected {cause} (EXINE_DEBUG=1 shows where)", file=sys.stderr)
        return 1
    return status
