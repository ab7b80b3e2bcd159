"""Finding a port to listen on."""

import errno
import socket

from tornado.netutil import bind_sockets

from fifteens_widget.hosting import HostingError

PORTS_TO_TRY = 50


def listen(ip: str, port: int) -> list[socket.socket]:
    """Bind the port or, as Jupyter does, the next free one."""
    candidates = range(port, min(port + PORTS_TO_TRY, 65536))
    for candidate in candidates:
        try:
            return bind_sockets(candidate, ip, backlog=512)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise HostingError(
                    f"Cannot listen on {ip}, port {candidate}: {error.strerror}."
                ) from error
    raise HostingError(
        f"Ports {port} to {candidates[-1]} are all in use. Choose another with --port."
    )
