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
