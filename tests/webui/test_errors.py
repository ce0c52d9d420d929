import pytest


@pytest.mark.parametrize("path", ["/search?source=x&q=", "/timeline?q=", "/compare?a=x&b=", "/names?q="])
def test_a_query_error_points_at_its_place(visitor, path):
    page = visitor.page(path + "oil (spill OR leak")
    assert (page.status, page.texts("mark")) == (400, ["("])
    assert "This bracket is never closed, at character 5" in page.text
    assert page.field(path[-2]) == "oil (spill OR leak"


@pytest.mark.parametrize(
    ("url", "status", "words"),
    [
        ("/search?q=" + "a" * 50_001, 400, "50,000 characters at most"),
        ("/search?q=" + "(" * 50 + "a", 400, "10 levels deep at most"),
        ("/search?page=0", 400, "in page"),
        ("/search?clock=sun", 400, "Unknown choice 'sun'"),
        ("/search?from=2011&to=2010", 400, "ends before it starts"),
        ("/search?from=April", 400, "'April' is not a date"),
        ("/search?format=timelinejs", 400, "needs a timeline or a comparison"),
        ("/timeline?q=a&dates=501", 400, "from 1 to 500"),
        ("/timeline?q=a&pin=2010&reject=2010", 400, "both pinned and rejected"),
        ("/article?id=none", 404, "has no article 'none'"),
        ("/article", 400, "field id"),
        ("/name?name=Nobody+Known", 404, "has no name"),
        ("/saved/none", 404, "no saved work"),
        ("/upload/none", 404, "no job"),
        ("/nowhere", 404, "That is not here"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_address_is_explained(visitor, url, status, words):
    page = visitor.page(url)
    assert page.status == status
    assert words in page.text


@pytest.mark.parametrize(("path", "more"), [("/search", []), ("/api/merges", ["DELETE", "POST"])])
def test_a_wrong_method_is_told_the_right_ones(visitor, path, more):
    answer = visitor.put(path)
    assert (answer.status_code, set(answer.allow)) == (405, {"GET", "HEAD", "OPTIONS", *more})
