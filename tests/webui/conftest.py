import os
import re
import subprocess
import sys
import time
from html.parser import HTMLParser

import pytest
from flask.testing import FlaskClient

from indexer.periods import Period
from indexer.records import Article, DateMention, IndexedArticle, NameMention, Span
from tasks.demo import load_sample
from tasks.requests import IngestRequest
from timeloom import Archive
from webui.app import create_app
from webui.settings import Settings

MARKUP = "<script>alert(1)</script><img src='x' onerror='alert(2)'>"  # Unquoted, it would be no sentence to quote.
ODD_ARTICLE = Article(
    id="odd/../id?#&",
    title=f"Zeppelin {MARKUP}",
    text=f"The zeppelin {MARKUP} landed at the old airfield on 3 May 2015, as a large crowd watched.",
    published=Period.of(2015, 5, 4),
    source=f'Odd "source" {MARKUP}',
    section=MARKUP,
    url="javascript:alert(3)",
)


class Page(HTMLParser):
    """A response's words, and its elements as (tag, attributes, words)."""

    def __init__(self, response):
        super().__init__()
        self.status, self.elements, self._open = response.status_code, [], []
        self.feed(response.text)
        self.text = self.texts("main")[0]

    def handle_starttag(self, tag, attributes):
        self.elements.append(element := (tag, dict(attributes), []))
        self._open.append(element)

    def handle_endtag(self, tag):
        while self._open and self._open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        for _, _, words in self._open:
            words.append(data)

    def texts(self, tag):
        return [_tidy(words) for name, _, words in self.elements if name == tag]

    def link(self, label):
        """The first link whose label or words begin so."""
        links = ((found.get("aria-label") or _tidy(words), found) for tag, found, words in self.elements if tag == "a")
        return next(found["href"] for name, found in links if name.startswith(label))

    def button(self, label):
        """The action of the first button's form whose label or words begin so, and the fields that it sends."""
        forms, form = {}, None
        for tag, found, words in self.elements:
            if tag == "form":
                forms[found.get("id")] = form = (found.get("action"), {})
            elif tag in ("input", "textarea") and "name" in found:
                form[1][found["name"]] = found.get("value", "".join(words))
            elif tag == "button" and (found.get("aria-label") or _tidy(words)).startswith(label):
                forms.setdefault("pressed", (found, form))
        found, form = forms["pressed"]
        action, fields = forms[found["form"]] if "form" in found else form
        return action, fields | ({found["name"]: found["value"]} if "name" in found else {})

    def field(self, name):
        return next(found["value"] for _, found, _ in self.elements if found.get("name") == name)


def _tidy(words):
    return " ".join("".join(words).split())


class Visitor(FlaskClient):
    """A browser without JavaScript."""

    def page(self, url):
        """It follows a waiting page's refresh until there is an answer."""
        deadline = time.monotonic() + 120
        while (page := Page(self.get(url, follow_redirects=True))).status == 202 and time.monotonic() < deadline:
            refresh = next(found["content"] for _, found, _ in page.elements if found.get("http-equiv") == "refresh")
            url = refresh.partition("url=")[2]
            time.sleep(0.1)
        return page

    def press(self, page, label, **typed):
        action, fields = page.button(label)
        response = self.post(action, data=fields | typed)
        return self.page(response.location) if response.location else Page(response)

    def send(self, url, **fields):
        return self.post(url, data={"csrf": Page(self.get("/upload", follow_redirects=True)).field("csrf"), **fields})


def _visit(archive, **settings):
    app = create_app(archive, Settings(**settings))
    app.test_client_class, app.testing = Visitor, True
    return app.test_client()


@pytest.fixture
def visit(archive):
    """Visits an archive of the test's own, which starts empty."""
    return lambda archive=archive, **settings: _visit(archive, **settings)


@pytest.fixture(scope="session")
def shared_archive(tmp_path_factory):
    """The demo and one article full of markup. Tests share it, and so the process that runs its jobs."""
    text = ODD_ARTICLE.text
    date = DateMention(*re.search("3 May 2015", text).span(), Period.of(2015, 5, 3))
    name = NameMention(*re.search(re.escape(MARKUP), text).span(), MARKUP)
    with Archive(tmp_path_factory.mktemp("site"), create=True) as archive:
        load_sample(archive)
        # Straight into the store, since the readers would strip the markup.
        archive.store.insert([IndexedArticle(ODD_ARTICLE, (Span(0, len(text)),), (date,), (name,))])
        yield archive


@pytest.fixture
def visitor(shared_archive):
    return _visit(shared_archive)


@pytest.fixture
def odd_article():
    return ODD_ARTICLE


@pytest.fixture
def endless_job(archive, named_pipe):
    """An ingest from a pipe that nobody writes to. Uploads queue behind it."""
    job = archive.jobs.submit(IngestRequest((str(named_pipe),)))
    while archive.jobs.get(job.id).state == "queued":
        time.sleep(0.02)
    return job


@pytest.fixture
def serve(tmp_path):
    """Runs `timeloom serve` on a free loopback port, and gives the process and its address."""
    yield from _serving(tmp_path)


@pytest.fixture(scope="module")
def serve_for_module(tmp_path_factory):
    yield from _serving(tmp_path_factory.mktemp("serving"))


def _serving(folder):
    processes = []

    def start(location=folder / "served", **environment):
        command = [sys.executable, "-m", "timeloom", "serve", "--port", "0", "--archive", str(location)]
        processes.append(
            process := subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ | environment)
        )
        greeting = process.stderr.readline()
        address = re.search(r"http://\S+(?=/ )", greeting)
        assert address, greeting + process.stderr.read()
        return process, address[0]

    yield start
    for process in processes:
        process.terminate()
        process.wait(30)
        process.stderr.close()
