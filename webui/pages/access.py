"""Signing in with the access token, and the health check."""

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webui import safety

pages = Blueprint("access", __name__)


@pages.get("/healthz")
def health() -> ResponseReturnValue:
    return {"status": "ok"}


@pages.get("/sign-in")
def form() -> ResponseReturnValue:
    return render_template("sign_in.html")


@pages.post("/sign-in")
def sign_in() -> ResponseReturnValue:
    if not safety.is_token(request.form.get("token", "").strip()):
        return render_template("sign_in.html", is_refused=True), 403
    target = safety.own_address(request.args.get("next", ""))
    return safety.grant_access(make_response(redirect(target, 303)))


@pages.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    return safety.revoke_access(make_response(redirect(url_for(".form"), 303)))
