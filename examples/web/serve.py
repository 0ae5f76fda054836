"""Serves a folder on loopback. Usage: serve.py FOLDER PORT"""

import contextlib
import functools
import http.server
import sys


class Handler(http.server.SimpleHTTPRequestHandler):
    """Serves quietly, and lets a reload see each new build."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def main(folder: str, port: int) -> None:
    handler = functools.partial(Handler, directory=folder)
    try:
        server = http.server.ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        sys.exit(f"Cannot serve on port {port}: {error.strerror}. Try: ./run web 0")
    print(f"Open http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
