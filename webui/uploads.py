"""Uploaded files wait in a folder of their own until a job has read them."""

import contextlib
import os
import re
import shutil
import tempfile
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from werkzeug.datastructures import FileStorage

from indexer.errors import InputError, NotFoundError
from indexer.ingest import IngestReport
from tasks.jobs import Job, Jobs
from tasks.requests import request_from_dict

_PREFIX = "timeloom-upload-"
_MARKER = "job-"  # An empty file beside the upload names its job.
_SERVER_FOLDER = re.compile(rf"^.*?{_PREFIX}\w+[/\\]\d+[/\\]")
_LONGEST_NAME = 200  # In bytes; file systems allow 255.


class Uploads:
    def __init__(self, jobs: Jobs, folder: Path | None, archive_location: str) -> None:
        beside_archive = Path(archive_location, "uploads") if Path(archive_location).is_dir() else None
        self._jobs, self._folder = jobs, (folder or beside_archive or Path(tempfile.gettempdir())).absolute()
        self._prefix = f"{_PREFIX}{zlib.crc32(os.fsencode(archive_location)):08x}"  # Archives may share the folder.

    def submit(self, files: Iterable[FileStorage], fields: Mapping[str, str]) -> Job:
        """`fields` may hold a `collection` and a `date_order`."""
        if not (chosen := [file for file in files if file.filename]):
            raise InputError("Choose at least one file to upload")
        self.sweep()
        with contextlib.ExitStack() as on_failure:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                batch = Path(tempfile.mkdtemp(prefix=self._prefix, dir=self._folder))
                on_failure.callback(shutil.rmtree, batch, ignore_errors=True)
                paths = [_keep(file, batch / str(number)) for number, file in enumerate(chosen)]
            except OSError as error:
                raise InputError(f"Cannot keep the upload in {self._folder}: {error.strerror}") from error
            job = self._jobs.submit(request_from_dict({"kind": "ingest", "paths": paths, **_options(fields)}))
            on_failure.pop_all()
        (batch / f"{_MARKER}{job.id}").touch()
        return job

    def sweep(self) -> None:
        """Delete the files whose jobs have ended."""
        for marker in self._folder.glob(f"{self._prefix}*/{_MARKER}*"):
            if self._has_ended(marker.name.removeprefix(_MARKER)):
                shutil.rmtree(marker.parent, ignore_errors=True)

    def _has_ended(self, job_id: str) -> bool:
        try:
            return self._jobs.get(job_id).state.is_final
        except NotFoundError:  # It ended so long ago that it is forgotten.
            return True


def as_uploaded(report: IngestReport) -> IngestReport:
    """The report with each file under its uploaded name, not its path on the server."""
    return replace(report, notices=[n._replace(place=_SERVER_FOLDER.sub("", n.place)) for n in report.notices])


def _options(fields: Mapping[str, str]) -> dict[str, object]:
    collection = fields.get("collection", "").strip()
    return {"collections": [collection] if collection else [], "date_order": fields.get("date_order") or None}


def _keep(file: FileStorage, folder: Path) -> str:
    """Readers take titles and hints from a file's name, so it is kept as far as it is safe."""
    name = re.sub(r"[^\w.,()&' -]", "_", re.split(r"[/\\]", file.filename or "")[-1]).strip(". ")
    path = folder / (name.encode()[-_LONGEST_NAME:].decode(errors="ignore") or "upload")
    folder.mkdir()
    file.save(path)
    return str(path)
