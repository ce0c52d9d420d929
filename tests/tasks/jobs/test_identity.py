from tasks.jobs.identity import job_id

REQUEST = {"kind": "timeline", "query": "flood"}


def test_an_id_follows_all_that_a_result_depends_on(archive, ingest_request, tmp_path, monkeypatch):
    store = archive.store
    ids = [job_id(REQUEST, store)]
    assert job_id(dict(reversed(REQUEST.items())), store) == ids[0]

    ids.append(job_id(REQUEST | {"dates": 3}, store))
    archive.ingest(*ingest_request.paths)
    ids.append(job_id(REQUEST, store))
    store.ledger.update("merge", "thames", lambda _: {"into": "River Thames"})
    ids.append(job_id(REQUEST, store))
    (tmp_path / "other.safetensors").write_bytes(b"other weights")
    monkeypatch.setenv("TIMELOOM_WEIGHTS", str(tmp_path))
    ids.append(job_id(REQUEST, store))

    assert len(set(ids)) == len(ids)


def test_a_result_from_words_alone_has_an_id_of_its_own(archive, tmp_path, monkeypatch):
    monkeypatch.setenv("TIMELOOM_MODEL", str(tmp_path))
    without = job_id(REQUEST, archive.store)
    (tmp_path / "model.safetensors").touch()
    assert job_id(REQUEST, archive.store) == without
    (tmp_path / "tokenizer.json").touch()
    assert job_id(REQUEST, archive.store) != without
