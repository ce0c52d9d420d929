import re

import pytest

from indexer.errors import InputError
from webui.settings import Settings

TOKEN = "a token for tests"
OPEN = {"/healthz", "/sign-in", "/static/x"}


def routes(visitor, *methods):
    rules = visitor.application.url_map.iter_rules()
    return [(method, re.sub("<.*?>", "x", rule.rule)) for rule in rules for method in rule.methods & set(methods)]


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.1", "news.example.org", ""])
def test_only_loopback_may_go_without_a_token(host):
    with pytest.raises(InputError, match="TIMELOOM_TOKEN"):
        Settings(host)
    assert Settings(host, token=TOKEN).host == host


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("127.0.0.1", 200),
        ("[::1]:8000", 200),
        ("News.Example.org:443", 200),
        ("other.example.org", 400),
        ("localhost.example.org", 400),
        ("other.example.org@localhost", 400),
        ("[", 400),
        ("", 400),
    ],
)
def test_only_given_hosts_are_served(visit, host, status):
    assert visit(allowed_hosts=("news.example.org",)).get("/", headers={"Host": host}).status_code == status


def test_an_allowed_host_must_be_a_name():
    with pytest.raises(InputError, match="is not a host name"):
        Settings(allowed_hosts=("https://news.example.org/",))


def test_every_route_but_the_open_ones_needs_the_token(visit):
    visitor = visit(token=TOKEN)
    for method, path in routes(visitor, "GET", "POST", "PATCH", "DELETE"):
        response = visitor.open(path, method=method, headers={"Authorization": "Bearer wrong é"})
        is_stopped = response.status_code == 401 or (response.location or "").startswith("/sign-in")
        assert is_stopped == (path not in OPEN), (method, path)
    assert visitor.get("/api/info", headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200


def test_signing_in_leads_to_the_wanted_page_and_signing_out_ends_it(visit):
    visitor = visit(token=TOKEN)
    form = visitor.get("/search?q=a+b").location
    assert visitor.send(form, token="wrong").status_code == 403
    assert visitor.send(form, token=TOKEN).location == "/search?q=a+b"
    cookie = visitor.get_cookie("timeloom_access")
    assert (cookie.http_only, cookie.same_site, TOKEN in cookie.decoded_value) == (True, "Lax", False)
    assert visitor.get("/api/info").status_code == 200
    visitor.send("/sign-out")
    assert visitor.get("/api/info").status_code == 401


@pytest.mark.parametrize("wanted", ["https://example.org/", "//example.org", "/\\example.org", "/%09/example.org"])
def test_signing_in_never_leads_off_the_site(visit, wanted):
    assert visit(token=TOKEN).send(f"/sign-in?next={wanted}", token=TOKEN).location == "/"


def test_every_form_needs_its_csrf_token(visit):
    visitor = visit()
    forms = [path for _, path in routes(visitor, "POST") if not path.startswith("/api/")]
    assert {visitor.post(path, data={"csrf": ""}).status_code for path in forms} == {403}
    visitor.get("/upload")
    assert {visitor.post(path, data={"csrf": "wrong"}).status_code for path in forms} == {403}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.org"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_no_change_can_come_from_another_site(visit, headers):
    visitor = visit()
    token = visitor.page("/upload").field("csrf")
    for method, path in routes(visitor, "POST", "PATCH", "DELETE"):
        assert visitor.open(path, method=method, data={"csrf": token}, headers=headers).status_code == 403, path


def test_another_site_may_link_to_a_page_but_not_load_it_unseen(visit):
    visitor = visit()
    for destination, status in (("document", 200), ("image", 403), ("iframe", 403)):
        headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination}
        assert visitor.get("/timeline", headers=headers).status_code == status


def test_every_answer_carries_a_strict_policy(visit):
    visitor = visit()
    for _, path in routes(visitor, "GET"):
        headers = visitor.get(path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self'; style-src 'self';")
        assert headers["X-Content-Type-Options"] == "nosniff"
