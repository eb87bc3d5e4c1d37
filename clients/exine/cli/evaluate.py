"""`exine evaluate`"""

from argparse import Namespace

from exine.embedded import server_command


def run(arguments: Namespace) -> int:
    server_command("evaluate")(arguments)
    return 0
