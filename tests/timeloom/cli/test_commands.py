import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from timeloom.cli import COMMANDS, main

READ_AS = 'name:"Obama" was read as Barack Obama.'


@pytest.fixture
def run(archive, write_jsonl):
    texts = ["Barack Obama flew to Chile.", "Barack Obama won.", "They thanked Obama.", "Rain fell on Cairo."]
    archive.ingest(write_jsonl([{"text": text, "date": f"2010-05-0{day}"} for day, text in enumerate(texts, 1)]))
    runner = CliRunner(env={"TIMELOOM_ARCHIVE": archive.store.location})
    return lambda *arguments, answer=None: runner.invoke(main, arguments, input=answer)


def test_search_says_how_a_name_was_read(run):
    result = run("search", "name:Obama", "--format", "json")
    assert (json.loads(result.stdout)["total"], result.stderr) == (3, f"{READ_AS}\n")


def test_remove_says_how_a_name_was_read_before_it_asks(run, archive):
    result = run("remove", "name:Obama", answer="n\n")
    assert result.stderr.startswith(f"{READ_AS}\nDelete 3 articles for good?")
    assert archive.info().articles == 4


def test_remove_says_so_when_it_does_not_ask(run):
    result = run("remove", "name:Obama", "--yes")
    assert result.output == f"{READ_AS}\n3 removed\n"
    assert result.stdout == "3 removed\n"


def test_undo_asks_and_then_takes_back_the_latest_ingest_or_the_one_named(run, archive, write_jsonl):
    record = {"id": "a", "text": "The flood killed 400 people."}
    run("ingest", str(write_jsonl([record], "first.jsonl")))
    run("ingest", str(write_jsonl([record | {"text": "The flood killed 40 people."}], "second.jsonl")), "--replace")
    assert (archive.search("400").total, archive.article("a").earlier_versions) == (0, ())
    assert "stored 1 article from second.jsonl" in run("undo", answer="n\n").stderr
    assert run("undo", "--yes").stdout == "0 removed, 1 restored, 0 kept\n"

    second, first, oldest = json.loads(run("ingests", "--format", "json").stdout)["ingests"]
    assert "undone already" in run("undo", second["id"], "--yes").stderr
    assert run("undo", oldest["id"], "--yes").stdout == "4 removed, 0 restored, 0 kept\n"
    assert [archive.search(query).total for query in (f"ingest:{first['id']}", "ingest:flood", "*")] == [1, 0, 1]


def test_remove_takes_no_mistyped_option_for_a_query(run):
    assert run("remove", "-force", "--yes").exit_code == 2
    assert run("remove", "--yes", "--", "-cairo").stdout == "3 removed\n"


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("option", ["-h", "--help"])
def test_every_command_has_help(command, option):
    result = CliRunner().invoke(main, [command, option])
    assert (result.exit_code, result.stdout.split()[:3]) == (0, ["Usage:", "main", command])


def test_a_query_may_start_with_a_minus_sign(run):
    def answer(*arguments):
        return json.loads(run(*arguments, "--format", "json").stdout)

    assert answer("search", "-chile")["total"] == 3
    assert answer("timeline", "-chile obama", "--method", "datewise", "--from", "-0043")["query"] == "-chile obama"
    assert [side["matched"] for side in answer("compare", "-chile", "chile")["sides"]] == [3, 1]
    assert json.loads(run("search", "--format=json", "--", "-h").stdout)["query"] == "-h"


@pytest.mark.parametrize("command", ["search", "timeline", "names"])
@pytest.mark.parametrize("option", ["--fromat", "-v"])
def test_an_unknown_option_is_no_query(run, command, option):
    result = run(command, option)
    assert result.exit_code == 2
    assert "No such option" in result.stderr


def test_info_shows_the_name_extractor_and_an_unfinished_reindex(run, archive):
    def interrupt(stage, done):
        raise KeyboardInterrupt

    assert run("info").output.endswith("Names found by: rules\n")
    with pytest.raises(KeyboardInterrupt):
        archive.reindex(names="none", progress=interrupt)
    result = run("info", "--format", "json")
    assert json.loads(result.stdout)["name_extractor"] == "none"
    assert "A reindex with none has not finished" in result.stderr


def test_info_and_dates_go_by_each_articles_language(run, write_jsonl):
    path = str(write_jsonl([{"text": "Gestern hat die Flut viele Häuser zerstört.", "date": "2021-07-15"}], "de.jsonl"))
    assert [date["value"] for date in json.loads(run("dates", path).stdout)["dates"]] == ["2021-07-14"]
    assert json.loads(run("dates", path, "--language", "en").stdout)["dates"] == []
    run("ingest", path)
    assert "Languages: English [en] (4), German [de] (1)" in run("info").output
    assert json.loads(run("info", "--format", "json").stdout)["languages"] == {"en": 4, "de": 1}


@pytest.mark.parametrize("path", ["", "missing", "long" * 100], ids=["empty", "missing", "too long"])
def test_a_path_that_names_nothing_makes_no_archive(tmp_path, path):
    result = CliRunner().invoke(main, ["ingest", path, "--archive", str(tmp_path / "new")])
    assert (result.exit_code, result.stderr[:7]) == (1, "Error: ")
    assert not (tmp_path / "new").exists()


def test_help_lists_every_name_extractor():
    assert "--names rules|spacy:PIPELINE|none" in CliRunner().invoke(main, ["reindex", "--help"]).stdout


@pytest.mark.parametrize("arguments", [["--help"], ["search", "obama"]])
def test_help_and_search_import_nothing_heavy(run, archive, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "timeloom", *arguments]
    where = ["--archive", archive.store.location] if "search" in arguments else []
    log = subprocess.run([*command, *where], capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in imported
    english = {f"indexer.languages.english.{part}" for part in ("cues", "dates", "names", "sentences")}
    libraries = {"celery", "dateparser", "flask", "jinja2", "lxml", "numpy", "spacy", "torch"}
    assert not imported & {*libraries, "indexer.names", *english}


def test_a_question_shows_how_it_was_read_and_the_ways_to_correct_it(sample_archive):
    def run(*arguments):
        return CliRunner().invoke(main, [*arguments, "--archive", sample_archive.store.location])

    question = "What happened in the Thai cave?"
    assert "--match story" in run("search", question).stderr
    assert run("search", '"thai canal"').stderr == 'Nothing matches `"thai canal"`.\n'
    for result in (run("search", question, "--match", "story"), run("timeline", question, "--method", "datewise")):
        assert "\nStory: thai, cave\nNames: " in result.stdout
        assert "\nFound: 10 articles, mostly published 24 June 2018 to 18 July 2018\n" in result.stdout
    assert "--drop-term" in result.stderr
    lacking = run("timeline", "Egypt civil war", "--method", "datewise").stderr
    assert "The archive has little on" in lacking and "--match exact" in lacking


def test_similar_lists_other_articles_of_the_same_story(sample_archive):
    where = ["--archive", sample_archive.store.location]
    listed = CliRunner().invoke(main, ["similar", "sample-cave-08", "--limit", "3", "--format", "json", *where])
    ids = {hit["article_id"] for hit in json.loads(listed.stdout)["hits"]} - {"sample-cave-08"}
    assert [id_[:11] for id_ in ids] == ["sample-cave"] * 3
    assert "no article 'missing'" in CliRunner().invoke(main, ["similar", "missing", *where]).stderr
