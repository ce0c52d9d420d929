"""Results as files."""

import json

from summarizer.results.base import Result
from summarizer.results.timeline import Timeline

FORMATS = ("text", "json", "csv", "md", "html", "timelinejs")


def export(result: Result, format: str) -> str:
    if format == "text" and isinstance(result, Timeline):
        return "".join(f"{entry.date}  {quote.text}\n" for entry in result.entries for quote in entry.sentences)
    return json.dumps(result.to_dict(), ensure_ascii=False, indent=2) + "\n"
