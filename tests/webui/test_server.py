import contextlib
import http.client
import signal
import socket
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from timeloom.cli import main
from webui.settings import LARGEST_UPLOAD


def ask(address, path, method="GET", **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=30)
    connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    with connection.getresponse() as response:
        connection.close()
        return response.status


@pytest.mark.posix
def test_serve_makes_an_archive_guards_it_and_stops_cleanly(serve, tmp_path):
    process, address = serve(tmp_path / "new", TIMELOOM_TOKEN="a-token")
    assert address.startswith("http://127.0.0.1:")
    assert (tmp_path / "new" / "archive.sqlite").is_file()
    assert ask(address, "/healthz") == 200
    assert ask(address, "/healthz", Host="other.example.org") == 400
    assert ask(address, "/api/info") == 401
    assert ask(address, "/api/info", Authorization="Bearer a-token") == 200
    assert ask(address, "/upload", "POST", Content_Length=str(LARGEST_UPLOAD + 1)) == 413  # Before any of it is sent.
    process.send_signal(signal.SIGTERM)
    assert process.wait(30) == 0
    (logged,) = process.stderr.read().splitlines()
    assert "'other.example.org'" in logged and "--allow-host" in logged


def test_idle_connections_shut_nobody_out_and_cut_off_no_upload(serve):
    _, address = serve()
    place, body = ("127.0.0.1", urlsplit(address).port), b'{"name": "Ada", "into": "Ada"}'
    with contextlib.ExitStack() as opened:
        slow = opened.enter_context(contextlib.closing(http.client.HTTPConnection(*place, timeout=30)))
        slow.request("POST", "/api/merges", body[:5], {"Content-Length": len(body), "Content-Type": "application/json"})
        for number in range(200):
            idle = opened.enter_context(socket.create_connection(place, timeout=30))
            idle.sendall(b"GET / HT" * (number % 2))
        assert ask(address, "/healthz") == 200
        slow.send(body[5:])
        assert b"Ada" in slow.getresponse().read()


def test_a_port_in_use_is_a_clear_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["serve", "--port", str(port), "--archive", str(tmp_path)])
    assert result.exit_code == 1
    assert f"Cannot listen on 127.0.0.1, port {port}" in result.stderr
