"""JSON: exactly the result's `to_dict`."""

import json
from typing import Any

from summarizer.exports.safety import CONTROLS
from summarizer.results.base import Result


def render(result: Result) -> str:
    return as_json(result.to_dict())


def as_json(value: Any) -> str:
    """Letters stay readable, and control characters are escaped: `json` alone leaves some of them as they are."""
    written = json.dumps(value, ensure_ascii=False, indent=2)
    return CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", written) + "\n"
