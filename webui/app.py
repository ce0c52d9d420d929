"""The Flask application for one archive."""

import mimetypes

from flask import Flask

from tasks.archive import Archive
from webui.api import api
from webui.errors import handle_errors
from webui.pages import (
    access,
    articles,
    clipping,
    comparisons,
    counts,
    editor,
    ingests,
    jobs,
    names,
    saved,
    search,
    sources,
    start,
    summaries,
    uploads,
)
from webui.safety import protect
from webui.settings import LARGEST_BODY, MOST_FILES, Settings
from webui.templating import configure_templates
from webui.workspace import Workspace

_UPLOAD_FIELDS = 8  # Besides the files.
# On Windows, Python reads these from the registry, which may call a script plain text. A browser then refuses it.
_STATIC_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(archive: Archive, settings: Settings) -> Flask:
    for suffix, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask("webui")
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_BODY, MAX_FORM_PARTS=MOST_FILES + _UPLOAD_FIELDS)
    app.extensions["timeloom"] = Workspace(archive, settings)
    protect(app)
    handle_errors(app)
    configure_templates(app.jinja_env, settings)
    for module in (
        start,
        uploads,
        ingests,
        search,
        counts,
        articles,
        summaries,
        comparisons,
        names,
        sources,
        saved,
        editor,
        clipping,
        jobs,
        access,
    ):
        app.register_blueprint(module.pages)
    app.register_blueprint(api)
    return app
