from urllib.parse import parse_qs, urlsplit


def test_ticked_names_become_a_comparison_within_the_query(visitor):
    location = visitor.get("/names/compare?q=x+OR+y&a=Chile&b=Egypt&b=Suez").location
    assert parse_qs(urlsplit(location).query) == {
        "a": ['(x OR y) name:"Chile"'],
        "b": ['(x OR y) (name:"Egypt" OR name:"Suez")'],
    }


def test_names_merge_and_part_again(visit, archive, write_jsonl):
    archive.ingest(write_jsonl([{"text": "Ships left Eastport at dawn."}, {"text": "Rain fell on Westport."}]))
    visitor = visit()
    merged = visitor.page(visitor.send("/names/merge", name="Eastport", into="Westport").location)
    assert "In 2 articles" in merged.text
    assert "Eastport counts as Westport" in merged.text
    assert visitor.page(visitor.send("/names/unmerge", name="Eastport").location).link("Eastport")
