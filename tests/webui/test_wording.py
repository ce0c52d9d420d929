import pytest

from webui.wording import topic


@pytest.mark.parametrize(
    ("query", "heading"),
    [
        ("*", "All articles"),
        ('chile OR "san josé"', "Chile or “san josé”"),
        ('name:"Chile" OR name:"Egypt"', "Chile, Egypt"),
        ('mine rescue name:"Chile"', "Chile (mine rescue)"),
        ('rescue (name:"Chile" OR name:"Egypt")', "Chile, Egypt (rescue)"),
        ('rescue NOT name:"Chile"', "Rescue NOT name: Chile"),
        ('rescue OR name:"Chile"', "Rescue or name: Chile"),
    ],
)
def test_a_query_reads_as_a_heading_that_means_the_same(query, heading):
    assert topic(query) == heading


@pytest.mark.parametrize("page", ["/search", "/count", "/names"])
def test_what_a_note_says_to_type_is_set_as_code(visitor, page):
    shown = visitor.page(f"{page}?q=mine AND rescue OR cave")
    assert "(a AND b) OR c" in shown.texts("code")
    assert not any("`" in paragraph for paragraph in shown.texts("p"))


def test_so_it_is_when_a_merge_is_refused(visitor):
    shown = visitor.press(visitor.page("/sources"), "Merge", name="Qqq", into="Zzz")
    assert "timeloom sources" in shown.texts("code")
