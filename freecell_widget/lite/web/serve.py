"""Serves the folder that holds this file, to this computer only: python serve.py [PORT]"""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Windows takes these from its registry, where they are often wrong. A browser then runs no script.
SimpleHTTPRequestHandler.extensions_map |= {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
}
ThreadingHTTPServer.request_queue_size = 128  # the page asks for many files at once

port = sys.argv[1] if sys.argv[1:] else "8000"
handler = partial(SimpleHTTPRequestHandler, directory=str(Path(__file__).parent))
try:
    server = ThreadingHTTPServer(("127.0.0.1", int(port)), handler)
except (OSError, OverflowError, ValueError) as error:
    sys.exit(f"Cannot use port {port}: {error}. Put another, such as 8001, after the command.")
print(f"Open http://127.0.0.1:{server.server_port}/ in a browser. Ctrl+C stops this.", flush=True)
with server, suppress(KeyboardInterrupt):
    server.serve_forever()
