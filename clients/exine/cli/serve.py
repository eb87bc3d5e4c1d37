"""`exine serve`"""

import ipaddress
from argparse import Namespace

from exine.embedded import server_command
from exine.errors import UsageError


def run(arguments: Namespace) -> int:
    try:
        host = ipaddress.ip_address(arguments.host.replace("localhost", "127.0.0.1"))
    except ValueError:
        raise UsageError(f"--host must be an IP address, not {arguments.host!r}") from None
    if not host.is_loopback and not arguments.insecure:
        raise UsageError(
            f"on {host}, other machines could call the services with no encryption and no "
            "login; add --insecure if the network is trusted"
        )
    server_command("serve")(arguments.service, host, arguments.port, arguments.metrics_port)
    return 0
