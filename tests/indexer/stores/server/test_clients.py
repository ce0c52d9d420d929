"""Meeting a server: which product it is, whether it is to be trusted, and whether it trusts us."""

import contextlib
import json
import logging
import socket
import ssl
import subprocess
import sys
import traceback
from functools import partial

import pytest

from indexer.errors import ArchiveError
from indexer.query.tree import Everything
from indexer.stores import open_store
from indexer.stores.server.address import Address
from indexer.stores.server.clients import connect
from tests.indexer.stores.made_up import article
from tests.indexer.stores.relay import Relay, Response


def demanding(relay, authorization):
    def handle(request):
        if request.headers.get("authorization") == authorization:
            return relay.forward(request)
        return Response.error(401, "security_exception", "unable to authenticate")

    return handle


def strictly(make_context, *arguments, **options):
    """As Python has done since 3.13."""
    context = make_context(*arguments, **options)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    return context


def test_each_server_gets_its_own_client(store, relay, elasticsearch):
    agents = {request.headers["user-agent"].partition("/")[0] for request in relay.requests[1:]}
    assert agents == {"elasticsearch-py" if elasticsearch else "opensearch-py"}


@pytest.mark.parametrize(
    ("variables", "user", "authorization"),
    [
        ({"TIMELOOM_API_KEY": "hunter2"}, "", "ApiKey hunter2"),
        ({}, "ada:hunter2@", "Basic YWRhOmh1bnRlcjI="),
    ],
)
def test_credentials_reach_the_server_and_nowhere_else(
    relay, name, monkeypatch, caplog, variables, user, authorization
):
    caplog.set_level(logging.DEBUG)
    relay.handle = demanding(relay, authorization)
    with pytest.raises(ArchiveError, match="asks for credentials: set TIMELOOM_API_KEY"):
        open_store(f"{relay.url}/{name}")
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    with contextlib.closing(
        open_store(f"http://{user}{relay.url.removeprefix('http://')}/{name}", create=True)
    ) as store:
        assert store.insert([article("a")]) == [True]
        assert store.location == f"{relay.url}/{name}"
        relay.handle = demanding(relay, "another")
        with pytest.raises(ArchiveError, match="did not accept the credentials") as caught:
            store.count(Everything())
    shown = caplog.text + "".join(traceback.format_exception(caught.value))
    assert name in shown
    assert "hunter2" not in shown
    assert authorization.split()[1] not in shown


def test_a_certificate_is_checked_against_the_authority_given(opensearch, elasticsearch, name, tmp_path, monkeypatch):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with contextlib.closing(Relay(opensearch.port, elasticsearch=elasticsearch, tls=tls)) as relay:
        with pytest.raises(ArchiveError, match=r"not trusted \(self.signed certificate\): set TIMELOOM_CA_CERTS"):
            open_store(f"{relay.url}/{name}")
        monkeypatch.setenv("TIMELOOM_CA_CERTS", str(key))
        with pytest.raises(ArchiveError, match="TIMELOOM_CA_CERTS holds no certificate"):
            open_store(f"{relay.url}/{name}")
        monkeypatch.setenv("TIMELOOM_CA_CERTS", str(certificate))
        with contextlib.closing(open_store(f"{relay.url}/{name}", create=True)) as store:
            assert store.insert([article("a")]) == [True]


@pytest.mark.posix  # For the openssl command.
@pytest.mark.parametrize("greeting", [{"version": {"number": "8.19.0"}}, {"tagline": "OpenSearch"}], ids=str)
def test_an_authority_that_states_no_key_usage_as_elasticsearch_makes_them(greeting, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "site.ext").write_bytes(b"subjectAltName=IP:127.0.0.1\nauthorityKeyIdentifier=keyid\n")
    for command in (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=authority -keyout ca.key -out ca.crt",
        "req -newkey rsa:2048 -nodes -subj /CN=site -keyout site.key -out site.csr",
        "x509 -req -in site.csr -CA ca.crt -CAkey ca.key -set_serial 1 -extfile site.ext -out site.crt",
    ):
        subprocess.run(["openssl", *command.split()], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("site.crt", "site.key")
    monkeypatch.setenv("TIMELOOM_CA_CERTS", "ca.crt")
    monkeypatch.setattr(ssl, "create_default_context", partial(strictly, ssl.create_default_context))
    headers = {"content-type": "application/json", "x-elastic-product": "Elasticsearch"}
    with contextlib.closing(Relay(None, tls=tls)) as relay:
        relay.handle = lambda _: Response(200, json.dumps(greeting).encode(), headers)
        with contextlib.closing(connect(Address.parse(f"{relay.url}/news"))) as client:
            assert client.call("info") == greeting
        with pytest.raises(ArchiveError, match=r"mismatch.*put a name that it lists in the URL"):
            connect(Address.parse(f"{relay.url.replace('127.0.0.1', 'localhost')}/news"))


def test_a_server_behind_a_path(relay, name):
    def handle(request):
        assert request.path.startswith("/search/")
        request.path = request.path.removeprefix("/search")
        return relay.forward(request)

    relay.handle = handle
    with contextlib.closing(open_store(f"{relay.url}/search/{name}", create=True)) as store:
        store.insert([article("a")])
        assert store.ids(Everything()) == ["a"]


@pytest.mark.parametrize(("listens", "problem"), [(False, "connection was refused"), (True, "does not answer")])
def test_a_server_that_is_down_or_silent(monkeypatch, listens, problem):
    monkeypatch.setattr("indexer.stores.server.clients._GREETING_SECONDS", 0.2)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listens:
            port.listen()
        url = f"http://127.0.0.1:{port.getsockname()[1]}"
        with pytest.raises(ArchiveError, match=f"Cannot reach the search server at {url}: .*{problem}"):
            open_store(f"{url}/news", create=True)


@pytest.mark.parametrize(
    ("greeting", "problem"),
    [
        (Response(200, b"<html>"), "neither Elasticsearch 8 or 9 nor OpenSearch"),
        (Response(404, b"[]"), "neither"),
        (Response(302, b"", {"location": "/elsewhere"}), "neither"),
        (
            Response(200, b'{"version": {"number": "7.17.0"}}', {"x-elastic-product": "Elasticsearch"}),
            "needs version 8",
        ),
        (Response.error(403, "security_exception", "no permissions for monitor/main"), "does not allow this: no perm"),
    ],
)
def test_a_server_of_another_kind(greeting, problem):
    with contextlib.closing(Relay(None)) as relay:
        relay.handle = lambda _: greeting
        with pytest.raises(ArchiveError, match=problem):
            open_store(f"{relay.url}/news", create=True)
    assert len(relay.requests) == 1


def test_without_the_clients_the_error_names_the_extra(relay, monkeypatch):
    monkeypatch.setitem(sys.modules, "elasticsearch", None)
    monkeypatch.setitem(sys.modules, "opensearchpy", None)
    with pytest.raises(ArchiveError, match="`cluster` extra"):
        open_store(f"{relay.url}/news")
