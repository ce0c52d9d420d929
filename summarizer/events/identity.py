"""An event's id."""

import hashlib
import json


def event_id(date: str, first_report: str = "") -> str:
    """From its date and the article that first told it, so that it outlasts edits and the arrival of later reports."""
    return hashlib.blake2b(json.dumps([date, first_report]).encode(), digest_size=6).hexdigest()
