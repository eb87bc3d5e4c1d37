"""Parse the command line, and turn failures into one line and an exit status."""

import _thread
import importlib
import io
import os
import sys
import threading
from collections.abc import Sequence

from exine.cli.parser import build_parser
from exine.errors import ExineError, NotFoundError, UsageError


def _repeat_lost_interrupt(event: "sys.UnraisableHookArgs") -> None:
    """Python drops a Ctrl-C that lands in a finaliser, and gRPC and libvips run many."""
    if event.exc_type is KeyboardInterrupt:
        threading.Timer(0.02, _thread.interrupt_main).start()
    else:
        sys.__unraisablehook__(event)


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
    arguments = parser.parse_args(argv)
    if arguments.version:
        print("exine", importlib.import_module("importlib.metadata").version("exine"))
        return 0
    if not arguments.command:
        parser.print_help(sys.stderr)
        return 2
    if getattr(arguments, "tls", None):
        os.environ["EXINE_TLS"] = arguments.tls
    # exine reports gRPC's failures itself. NumPy's BLAS threads would only spin on busy cores.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.unraisablehook = _repeat_lost_interrupt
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
