"""The page's files, read and compressed once."""

import gzip
import hashlib
import json
from functools import cache
from pathlib import Path

from aiohttp import web

_FOLDER = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class Asset:
    def __init__(self, body: bytes, content_type: str, version: str) -> None:
        self._plain = body
        self._compressed = gzip.compress(self._plain)
        self._type = content_type
        self._charset = None if content_type == "image/png" else "utf-8"
        self._version = version

    async def serve(self, request: web.Request) -> web.Response:
        headers = {
            "Cache-Control": "no-cache",
            "ETag": f'W/"{self._version}"',
            "Vary": "Accept-Encoding",
        }
        if any(tag.value == self._version for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        body = self._plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self._compressed, "gzip"
        return web.Response(
            body=body, content_type=self._type, charset=self._charset, headers=headers
        )


@cache
def load_assets() -> dict[str, Asset]:
    """By path. The page is told of every module, and the service worker of every file."""
    files = {
        file.relative_to(_FOLDER).as_posix(): file.read_bytes()
        for file in sorted(_FOLDER.rglob("*"))
        if file.suffix in _TYPES
    }
    version = hashlib.sha256(repr(files).encode()).hexdigest()[:16]
    page, worker = files.pop("index.html"), files.pop("sw.js")
    # Or the browser would find each layer of imports only after fetching the one before.
    preloads = (f'<link rel="modulepreload" href="{n}">' for n in files if n.endswith(".js"))
    page = page.replace(b"<!-- modules -->", "\n".join(preloads).encode())
    # Only a home screen asks for the picture, and keeps its own copy.
    kept = ["./", *(name for name in files if not name.endswith(".png"))]
    worker = f'const VERSION = "{version}";\nconst FILES = {json.dumps(kept)};\n'.encode() + worker
    return {
        f"/{name}": Asset(body, _TYPES[Path(name).suffix or ".html"], version)
        for name, body in {"": page, "sw.js": worker, **files}.items()
    }
