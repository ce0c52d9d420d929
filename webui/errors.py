"""Every refusal, as a page or as JSON."""

from flask import Flask, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestEntityTooLarge

from indexer.errors import ConflictError, FieldError, InputError, NotFoundError, QueryError, TimeloomError
from tasks.jobs import QueueFullError
from webui.safety import is_api, own_address
from webui.settings import MOST_FILES

_STATUSES = {QueueFullError: 429, ConflictError: 409, NotFoundError: 404, InputError: 400, TimeloomError: 503}
_HEADINGS = {
    400: "That cannot be done as asked",
    403: "That was refused",
    404: "That is not here",
    413: "That is too large",
    429: "The site is busy",
    503: "That is not available just now",
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}}


def handle_errors(app: Flask) -> None:
    app.register_error_handler(TimeloomError, _own_error)
    app.register_error_handler(HTTPException, _http_error)


def _own_error(error: TimeloomError) -> ResponseReturnValue:
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    if isinstance(error, FieldError) and not is_api() and error.field in (request.form or request.args):
        return render_template("mistake.html", message=str(error), field=error.field), status
    return _refusal(status, str(error), error if isinstance(error, QueryError) else None)


def _http_error(error: HTTPException) -> ResponseReturnValue:
    message = error.description or error.name
    if isinstance(error, RequestEntityTooLarge):
        megabytes = (request.max_content_length or 0) / 1e6
        message = f"This request may hold {megabytes:g} MB and {MOST_FILES} files at most."
    response = make_response(_refusal(error.code or 500, message))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(sorted(error.valid_methods or ()))
    return response


def _refusal(status: int, message: str, query_error: QueryError | None = None) -> ResponseReturnValue:
    headers = _HEADERS.get(status, {})
    if is_api():
        return {"error": message} | ({"position": query_error.position} if query_error else {}), status, headers
    heading = "The query cannot be read" if query_error else _HEADINGS.get(status, "Something went wrong")
    back = own_address((request.referrer or "").removeprefix(request.host_url.rstrip("/")))
    page = render_template("error.html", heading=heading, message=message, query_error=query_error, back=back)
    return page, status, headers
