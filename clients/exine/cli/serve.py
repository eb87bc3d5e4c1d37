"""`exine serve`"""

import ipaddress
from argparse import Namespace

from exine.certificates import read_certificates, tls_folder
from exine.embedded import server_command
from exine.errors import UsageError


def run(arguments: Namespace) -> int:
    try:
        arguments.host = ipaddress.ip_address(arguments.host.replace("localhost", "127.0.0.1"))
    except ValueError:
        raise UsageError(f"--host must be an IP address, not {arguments.host!r}") from None
    if folder := tls_folder():
        read_certificates(folder)
    elif arguments.admin:
        raise UsageError("--admin needs --tls, since callers have no names without it")
    elif not arguments.host.is_loopback and not arguments.insecure:
        raise UsageError(
            f"on {arguments.host}, other machines could call the services with no encryption and "
            "no login; give --tls FOLDER, or --insecure if the network is trusted"
        )
    arguments.tls = folder
    server_command("serve")(arguments)
    return 0
