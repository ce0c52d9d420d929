"""Adding a sentence of any article to a saved timeline."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from indexer.languages.protocol import Fault
from summarizer.evidence.quotability import faults
from summarizer.exports.safety import one_line
from summarizer.languages import language_of
from tasks.documents.editing import edited
from tasks.documents.sources import date_of
from webui.addresses import Parameters
from webui.pages.editor import posted_edit
from webui.workspace import site

pages = Blueprint("clipping", __name__, url_prefix="/saved")

_OVERLAP = 25  # Characters.


class _Clipping(Parameters, frozen=True):
    """`words` are those that the analyst was looking at."""

    article: str
    words: str = ""


@pages.get("/add")
def page() -> ResponseReturnValue:
    asked = _Clipping.read(request.args)
    indexed, words = site.archive.article(asked.article), one_line(asked.words).strip("… ")
    sentences = [(one_line(indexed.article.text[slice(*span)]), date_of(indexed, span)) for span in indexed.sentences]
    seen = [(text, date) for text, date in sentences if words[:_OVERLAP] in text or text[:_OVERLAP] in words]
    # A snippet may begin with a heading.
    meant = min(seen, key=lambda sentence: Fault.FRAGMENT in faults(sentence[0], language_of(indexed)), default=None)
    return render_template(
        "clipping.html",
        article=indexed.article,
        meant=meant if words else None,
        sentences=sentences,
        timelines=[work for work in site.saved.list() if work.kind == "timeline"],
    )


@pages.post("/add")
def add() -> ResponseReturnValue:
    before = site.shelf.get(request.form["timeline"])
    saved = edited(before, posted_edit(), site.store)
    added = (item.period for key, item in saved.document.items.items() if item != before.document.items.get(key))
    anchor = next((f"on-{date}" for date in added), None)
    return redirect(url_for("editor.page", saved_id=saved.id, done=saved.latest.number, _anchor=anchor), 303)
