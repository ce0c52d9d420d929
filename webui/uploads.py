"""Uploaded files wait in a folder of their own, a *batch*, until a job has read them."""

import contextlib
import hashlib
import os
import re
import shutil
import tempfile
import threading
import time
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from werkzeug.datastructures import FileStorage

from indexer import disk
from indexer.errors import InputError, NotFoundError
from indexer.records import Notice
from tasks.jobs import Job, Jobs
from webui.upload_options import UploadOptions

_PREFIX = "timeloom-upload-"
_MARKER = "job-"  # An empty file beside the upload names its job.
_SERVER_FOLDER = re.compile(rf"^.*?{_PREFIX}\w+[/\\]\d+[/\\]")
# In bytes. File systems allow 255, but Windows only 260 characters for the whole path.
_LONGEST_NAME = 100 if os.name == "nt" else 200
_DEVICE = re.compile(r"^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))", re.IGNORECASE)  # To Windows.
_PREVIEW_SECONDS = 24 * 3600  # How long files wait for a decision.
_DOUBLE_CLICK_SECONDS = 10


class Uploads:
    def __init__(self, jobs: Jobs, folder: Path | None, archive_location: str) -> None:
        beside_archive = Path(archive_location, "uploads") if Path(archive_location).is_dir() else None
        self._jobs, self._folder = jobs, (folder or beside_archive or Path(tempfile.gettempdir())).absolute()
        self._prefix = f"{_PREFIX}{zlib.crc32(os.fsencode(archive_location)):08x}"  # Archives may share the folder.
        self._starting = threading.RLock()
        self._latest: tuple[object, str, float] | None = None  # What was submitted, its job, and when.

    @contextlib.contextmanager
    def receiving(self, files: Iterable[FileStorage]) -> Iterator[str]:
        """Keep the files, and give the name of their batch. An error within the block discards it."""
        if not (chosen := [file for file in files if file.filename]):
            raise InputError("Choose at least one file to upload")
        self.sweep()
        with contextlib.ExitStack() as on_failure:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                folder = Path(tempfile.mkdtemp(prefix=self._prefix, dir=self._folder))
                on_failure.callback(shutil.rmtree, folder, ignore_errors=True)
                for number, file in enumerate(chosen):
                    _keep(file, folder / str(number))
            except OSError as error:
                raise InputError(f"Cannot keep the upload in {self._folder}: {disk.cause(error)}") from error
            yield folder.name.removeprefix(self._prefix)
            on_failure.pop_all()

    def paths(self, batch: str) -> list[str]:
        return list(map(str, sorted(self._folder_of(batch).glob("*/*"), key=lambda path: int(path.parent.name))))

    def job_id(self, batch: str) -> str | None:
        return _job_id(self._folder_of(batch))

    def start(self, batch: str, options: UploadOptions) -> Job:
        """Asked twice, as by a double click, it gives the same job."""
        with self._starting:
            if job_id := self.job_id(batch):
                return self._jobs.get(job_id)
            job = self._jobs.submit(options.request(self.paths(batch)))
            (self._folder_of(batch) / f"{_MARKER}{job.id}").touch()
            return job

    def submit(self, files: Iterable[FileStorage], options: UploadOptions, form_id: str = "") -> Job:
        """Start with no preview. The same files again join their job while it runs, or if one form sent them twice."""
        with self.receiving(files) as batch:
            sent = (_fingerprint(self.paths(batch)), options, form_id)
            with self._starting:
                if self._latest and self._latest[0] == sent:
                    _, job_id, moment = self._latest
                    if not self._has_ended(job_id) or (form_id and time.monotonic() - moment < _DOUBLE_CLICK_SECONDS):
                        self.discard(batch)
                        return self._jobs.get(job_id)
                job = self.start(batch, options)
                self._latest = (sent, job.id, time.monotonic())
                return job

    def discard(self, batch: str) -> None:
        """Unless a job is reading it."""
        with self._starting, contextlib.suppress(NotFoundError):
            if not self.job_id(batch):
                shutil.rmtree(self._folder_of(batch), ignore_errors=True)

    def sweep(self) -> None:
        """Delete the files whose jobs have ended, and those that nobody came back for."""
        for folder in self._folder.glob(f"{self._prefix}*"):
            with contextlib.suppress(FileNotFoundError):  # Another request may be sweeping too.
                job_id = _job_id(folder)
                if self._has_ended(job_id) if job_id else time.time() - folder.stat().st_mtime > _PREVIEW_SECONDS:
                    shutil.rmtree(folder, ignore_errors=True)

    def _folder_of(self, batch: str) -> Path:
        if re.fullmatch(r"\w{1,20}", batch, re.ASCII) and (folder := self._folder / f"{self._prefix}{batch}").is_dir():
            return folder
        raise NotFoundError("These files are no longer waiting: they were stored, discarded, or left for over a day")

    def _has_ended(self, job_id: str) -> bool:
        try:
            return self._jobs.get(job_id).state.is_final
        except NotFoundError:  # It ended so long ago that it is forgotten.
            return True


def as_uploaded(notices: Iterable[Notice]) -> list[Notice]:
    """With each file under its uploaded name, not its path on the server."""
    return [notice._replace(place=_SERVER_FOLDER.sub("", notice.place)) for notice in notices]


def _job_id(folder: Path) -> str | None:
    return next((marker.name.removeprefix(_MARKER) for marker in folder.glob(f"{_MARKER}*")), None)


def _fingerprint(paths: Sequence[str]) -> list[tuple[str, bytes]]:
    def digest(path: Path) -> bytes:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()

    return [(path.name, digest(path)) for path in map(Path, paths)]


def _keep(file: FileStorage, folder: Path) -> None:
    """Readers take titles and hints from a file's name, so it is kept as far as it is safe."""
    name = re.sub(r"[^\w.,()&' -]", _made_safe, re.split(r"[/\\]", file.filename or "")[-1]).strip(". ")
    folder.mkdir()
    name = name.encode()[-_LONGEST_NAME:].decode(errors="ignore") or "upload"
    file.save(folder / _DEVICE.sub(r"\g<0>_", name))


def _made_safe(sign: re.Match[str]) -> str:
    """Many scripts write their vowels as marks, and so macOS does accents."""
    return sign[0] if unicodedata.category(sign[0]).startswith("M") else "_"
