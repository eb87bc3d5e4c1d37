"""`exine experiment`"""

from argparse import Namespace

from exine.embedded import server_command


def run(arguments: Namespace) -> int:
    server_command("experiment", "train")(arguments)
    return 0
