"""A small proxy in front of the real OpenSearch. It can pose as Elasticsearch, ask for a password, or misbehave."""

import contextlib
import http.client
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_COMPATIBLE = "application/vnd.elasticsearch+"
SERVERLESS = "serverless"  # In place of a version of Elasticsearch.
# From Elastic's list of the index settings that Serverless has, and its list of the APIs that it lacks.
_SERVERLESS_SETTINGS = re.compile(r"codec|refresh_interval|(?:sort|blocks|similarity|analysis)\..+")
_NOT_IN_SERVERLESS = re.compile(
    r"/_(?:cluster|nodes|stats|segments|flush|forcemerge|cache|clone|close|open|snapshot)\b"
)


@dataclass
class Request:
    method: str
    path: str
    headers: dict
    body: bytes


@dataclass
class Response:
    status: int
    body: bytes
    headers: dict = field(default_factory=dict)

    @classmethod
    def error(cls, status, kind, reason):
        return cls(status, json.dumps({"error": {"type": kind, "reason": reason}, "status": status}).encode())


class Relay:
    """`handle` may be replaced: it takes a request and gives a response, or None to hang up."""

    def __init__(self, port, *, elasticsearch=None, tls=None):
        self.requests = []
        self.handle = self.forward
        self._port, self._version = port, elasticsearch
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.relay = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def forward(self, request):
        """To pose as Elasticsearch, only the media types, one header and the greeting have to change."""
        if self._version == SERVERLESS and (refusal := _refusal_by_serverless(request)):
            return refusal
        media_type = request.headers.get("content-type", "application/json")
        if self._version:
            media_type = media_type.replace(_COMPATIBLE, "application/").partition(";")[0]
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self._port)) as upstream:
            upstream.request(request.method, request.path, request.body, {"content-type": media_type})
            answer = upstream.getresponse()
            response = Response(answer.status, answer.read())
        if self._version:
            response.headers["x-elastic-product"] = "Elasticsearch"
            if request.path == "/":
                version = {"number": self._version, "build_flavor": "default"}
                version |= {"number": "8.11.0", "build_flavor": SERVERLESS} if self._version == SERVERLESS else {}
                response.body = json.dumps({"version": version, "tagline": "You Know, for Search"}).encode()
            if request.headers.get("accept", "").startswith(_COMPATIBLE):
                response.headers["content-type"] = f"{_COMPATIBLE}json;compatible-with=8"
        return response

    def close(self):
        self.handle = lambda _: None  # Connections that are kept alive end too.
        self._server.shutdown()
        self._server.server_close()


def _refusal_by_serverless(request):
    missing = "not available when running in serverless mode"
    if _NOT_IN_SERVERLESS.search(request.path):
        return Response.error(410, "api_not_available_exception", f"uri [{request.path}] exists but is {missing}")
    if request.method == "PUT" and "/_" not in request.path:
        index = json.loads(request.body)
        if refused := [name for name in index.get("settings", {}) if not _SERVERLESS_SETTINGS.fullmatch(name)]:
            return Response.error(400, "illegal_argument_exception", f"Settings {refused} are {missing}")
        if lossy := [*index["mappings"].get("_source", {})]:
            return Response.error(400, "mapper_parsing_exception", f"Parameter {lossy} is not allowed in source")
    return None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def relay(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, self.path, headers, self.rfile.read(int(headers.get("content-length", 0))))
        self.server.relay.requests.append(request)
        response = self.server.relay.handle(request)
        if response is None:
            self.close_connection = True
            return
        self.send_response(response.status)
        defaults = {"content-type": "application/json", "content-length": len(response.body)}
        for name, value in (defaults | response.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.body)

    do_HEAD = do_GET = do_POST = do_PUT = do_DELETE = relay  # noqa: N815

    def log_message(self, *_):
        pass
