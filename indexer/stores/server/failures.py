"""What can go wrong with a server, in words that a user can act on."""

import re
from http import HTTPStatus
from typing import Any

from indexer.errors import ArchiveError
from indexer.stores.server.address import Address

NO_ANSWER = 0
_PASSING = {
    NO_ANSWER,
    HTTPStatus.TOO_MANY_REQUESTS,
    HTTPStatus.BAD_GATEWAY,
    HTTPStatus.SERVICE_UNAVAILABLE,
    HTTPStatus.GATEWAY_TIMEOUT,
}
# A node that is shutting down gives these with statuses that otherwise mean a lasting error.
_LEAVING = re.compile(r"(node_\w+|already_closed|shard_not_found|illegal_index_shard_state)_exception")
# As Lucene says it, as Elasticsearch rewords it, and as both say it of a proximity.
_TOO_MANY_CLAUSES = re.compile(r"maxClauseCount|too many (?:nested )?clauses|Too many disjunctions")
_LONGEST_REASON = 300
_NO_ANSWER_IN_TIME = "it does not answer"
_CERTIFICATE_ADVICE = {"mismatch": "put a name that it lists in the URL", "expired": "renew it"}
_NAME_THE_AUTHORITY = "set TIMELOOM_CA_CERTS to the file of the authority that signed it"


class ServerError(ArchiveError):
    """`kind` is the server's own name for the error, or the cause where it gave no answer."""

    def __init__(self, message: str, status: int = HTTPStatus.BAD_REQUEST, kind: str = "") -> None:
        super().__init__(message)
        self.status, self.kind = status, kind

    @property
    def may_pass(self) -> bool:
        return self.status in _PASSING

    @property
    def is_timeout(self) -> bool:
        return self.status == HTTPStatus.GATEWAY_TIMEOUT or self.kind in (
            _NO_ANSWER_IN_TIME,
            "search_timeout_exception",
        )


def too_slow(address: Address) -> ServerError:
    return ServerError(
        f"The search server at {address.server} did not answer in time, and the search was not sent again:"
        " narrow the query, or try later"
    )


def unreachable(address: Address, error: BaseException) -> ServerError:
    """Both clients wrap urllib3's errors, whose words are all that tells one cause from another."""
    words = f"{error!r} {error}"
    if "CERTIFICATE_VERIFY_FAILED" in words:
        detail = re.search(r"certificate verify failed: (.*?) \(", words)
        reason = detail[1] if detail else "no reason given"
        advice = next((advice for sign, advice in _CERTIFICATE_ADVICE.items() if sign in reason), _NAME_THE_AUTHORITY)
        return ServerError(f"The certificate of {address.server} is not trusted ({reason}): {advice}")
    causes = {
        "refused": "the connection was refused",
        "resolve": "its host name is unknown",
        "timed out": _NO_ANSWER_IN_TIME,
        "X509": "TIMELOOM_CA_CERTS holds no certificate",
        "SSL": "no secure connection could be made",
    }
    cause = next((cause for sign, cause in causes.items() if sign in words), "the connection was lost")
    advice = "check that it is running, and the URL's http or https, host and port"
    return ServerError(f"Cannot reach the search server at {address.server}: {cause}; {advice}", NO_ANSWER, cause)


def refused(address: Address, status: int, answer: Any) -> ServerError:
    """`answer` is the body of a response, or one item in it. Only a JSON error is quoted: a proxy may echo headers."""
    error = answer.get("error") if isinstance(answer, dict) else None
    cause = (error.get("root_cause") or [error])[0] if isinstance(error, dict) else {}
    kind, reason = cause.get("type", ""), str(cause.get("reason") or f"HTTP status {status}")[:_LONGEST_REASON]
    server = f"The search server at {address.server}"
    # A migration deletes the index that a request in flight has resolved the alias to. The next try finds the new one.
    was_replaced = kind == "index_not_found_exception" and f"{address.name}.articles-" in reason
    if was_replaced or _LEAVING.fullmatch(kind):
        status = HTTPStatus.SERVICE_UNAVAILABLE
    if status == HTTPStatus.UNAUTHORIZED:
        problem = "did not accept the credentials" if address.headers else "asks for credentials"
        message = f"{server} {problem}: set TIMELOOM_API_KEY, or TIMELOOM_USERNAME and TIMELOOM_PASSWORD"
    elif status == HTTPStatus.FORBIDDEN:
        message = f"{server} does not allow this: {reason}"
    elif kind == "index_not_found_exception" and not was_replaced:
        message = f"There is no archive at {address}: make one with `timeloom ingest`, or check --archive"
    elif "flood-stage watermark" in reason:  # It comes with the status of a busy server, but waiting is of no use.
        status, message = HTTPStatus.INSUFFICIENT_STORAGE, f"{server} takes no writes: disk full. Make room there"
    elif _TOO_MANY_CLAUSES.search(reason):
        message = f"{server} cannot take a query with so many words: shorten it"
    elif status in _PASSING:
        message = f"{server} is busy or not ready: {reason}"
    else:
        message = f"{server} refused a request for {address.name}: {reason}"
    return ServerError(message, status, kind)
