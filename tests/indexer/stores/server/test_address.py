import base64
import random

import pytest

from indexer.errors import InputError
from indexer.stores import open_store
from indexer.stores.server.address import Address


def basic(text):
    return {"authorization": f"Basic {base64.b64encode(text.encode()).decode()}"}


@pytest.mark.parametrize(
    ("url", "shown", "headers"),
    [
        ("http://localhost:9200/news", "http://localhost:9200/news", {}),
        ("HTTPS://example.org/search/news/", "https://example.org:443/search/news", {}),
        ("http://[::1]:9200/news_2", "http://[::1]:9200/news_2", {}),
        ("http://ada:s%40%C3%A9@localhost/news", "http://localhost:80/news", basic("ada:s@é")),
        ("http://ada:a/b#c?d@e:f@localhost:1/news", "http://localhost:1/news", basic("ada:a/b#c?d@e:f")),
    ],
)
def test_a_url_is_split_from_its_secrets(url, shown, headers):
    address = Address.parse(url)
    assert (str(address), address.headers) == (shown, headers)
    assert "Basic" not in repr(address)


def test_the_url_comes_before_an_api_key_and_that_before_a_password(monkeypatch):
    monkeypatch.setenv("TIMELOOM_USERNAME", "ada")
    monkeypatch.setenv("TIMELOOM_PASSWORD", "secret")
    assert Address.parse("http://localhost/news").headers == basic("ada:secret")
    for key in ("aWQ6a2V5\n", "id:key"):
        monkeypatch.setenv("TIMELOOM_API_KEY", key)
        assert Address.parse("http://localhost/news").headers == {"authorization": "ApiKey aWQ6a2V5"}
    assert Address.parse("http://zola@localhost/news").headers == basic("zola:secret")


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("redis://ada:secret@localhost/0", "must start with http"),
        ("http:/ada:secret@localhost/news", "must start with http"),
        ("http://ada:secret/news", "not a host, a port and a name"),
        ("http://localhost:99999/news", "not a host, a port and a name"),
        ("http://localhost/news?key=secret", "not a host, a port and a name"),
        *((f"http://localhost/{name}", "not a host, a port and a name") for name in ("*", "a,b")),
        *(
            (f"http://ada:secret@localhost{path}", "archive's name")
            for path in ("", "/", "/News", "/_all", "/a.ledger")
        ),
    ],
)
def test_a_bad_url_is_explained_and_not_repeated(url, problem):
    with pytest.raises(InputError, match=problem) as caught:
        open_store(url, create=True)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("variable", "value"), [("TIMELOOM_API_KEY", "se\ncret"), ("TIMELOOM_CA_CERTS", "missing.pem")]
)
def test_a_bad_variable_is_named(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(InputError, match=variable) as caught:
        Address.parse("https://localhost/news")
    assert "cret" not in str(caught.value)


def test_no_password_shows_however_it_is_written():
    chance = random.Random(0)
    for _ in range(500):
        password = "".join(chance.choices(["secret", *"@:/#?[]% \n\\é"], k=6))
        assert str(Address.parse(f"http://ada:{password}@localhost:1/news")) == "http://localhost:1/news"
