"""Saved timelines and comparisons."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webui.pages.summaries import show
from webui.views import view_of
from webui.workspace import site

pages = Blueprint("saved", __name__, url_prefix="/saved")


@pages.get("")
def index() -> ResponseReturnValue:
    return render_template("saved.html", saved=site.saved.all())


@pages.post("")
def save() -> ResponseReturnValue:
    form = request.form
    saved = site.save(form["job"], form["title"], form.getlist("swap"), form.get("replacing"))
    return redirect(url_for(".page", saved_id=saved.id), 303)


@pages.get("/<saved_id>")
def page(saved_id: str) -> ResponseReturnValue:
    saved = site.saved.get(saved_id)
    return show(saved.result, saved.title, view=view_of(saved), saved=saved)


@pages.post("/<saved_id>/rename")
def rename(saved_id: str) -> ResponseReturnValue:
    site.saved.rename(saved_id, request.form["title"])
    return redirect(url_for(".page", saved_id=saved_id), 303)


@pages.post("/<saved_id>/delete")
def delete(saved_id: str) -> ResponseReturnValue:
    site.saved.delete(saved_id)
    return redirect(url_for(".index"), 303)
