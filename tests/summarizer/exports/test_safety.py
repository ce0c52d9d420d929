import pytest

from summarizer.exports import web_link


@pytest.mark.parametrize(
    "url", ["http://example.org", "HTTPS://example.org/a_(b)?c=1&d=%20#e", "https://example.org/é"]
)
def test_a_web_address_is_a_link(url):
    assert web_link(url) == web_link(f" {url}\n") == url


@pytest.mark.parametrize(
    "url",
    [
        None, "", "javascript:alert(1)", "javascript://example.org/%0Aalert(1)", "java\nscript:alert(1)",
        "data:text/html,x", "file:///notes.txt", "ftp://example.org", "//example.org", "/page", "example.org",
        "https://", "https:///page", "http://[broken", "https://example.org/\x1b[2J", "https://exa mple.org",
        "https://example.org\\@example.com", "https://exam\nple.org",
    ],
)  # fmt: skip
def test_anything_else_is_not(url):
    assert web_link(url) is None


def test_what_would_break_out_of_a_link_is_encoded():
    assert web_link('https://example.org/a b"><c>\nd') == "https://example.org/a%20b%22%3E%3Cc%3E%0Ad"
