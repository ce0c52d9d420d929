"""An entry as its readers get it, in every format: whose words each passage is, and what it rests on."""

from typing import NamedTuple

from summarizer.exports.safety import one_line, web_link
from summarizer.exports.wording import Citation, cite, readable
from summarizer.results.timeline import Entry, Quote

INTRODUCTION, WORDING, NOTE = "Editor’s introduction", "Editor’s wording", "Editor’s note"
NO_SENTENCE = "No sentence was found for this date."


class Passage(NamedTuple):
    """A source's words have no `label`. The analyst's always have one."""

    label: str
    paragraphs: list[str]
    citations: list[Citation]
    language: str = ""

    def labelled(self, form: str = "{}: ") -> list[tuple[str, str]]:
        """Each paragraph, with what stands before it: the label, in that form, before the first."""
        label = form.format(self.label) if self.label else ""
        return [("" if number else label, text) for number, text in enumerate(self.paragraphs)]

    @property
    def lead_in(self) -> str:
        """What stands before each citation."""
        return "Based on " if self.label else ""


def passages(entry: Entry) -> list[Passage]:
    """The analyst's wording stands in for the quoted sentences, and keeps their citations."""
    link = web_link(entry.link)
    links = [Citation(link.partition("//")[2].partition("/")[0], "the editor’s link", link)] if link else []
    if entry.wording or (links and not entry.sentences):
        found = [Passage(WORDING, paragraphs(entry.wording), [*dict.fromkeys(map(cite, entry.sentences)), *links])]
    else:
        found = list(map(quotation, entry.sentences))
        for last in found[-1:]:
            last.citations.extend(links)
    return [*found, *own_words(NOTE, entry.note)]


def quotation(quote: Quote) -> Passage:
    return Passage("", [readable(quote.text, quote.language)], [cite(quote)], quote.language)


def own_words(label: str, text: str) -> list[Passage]:
    return [Passage(label, paragraphs(text), [])] if text else []


def paragraphs(text: str) -> list[str]:
    return list(filter(None, map(one_line, text.split("\n"))))


def remark(entry: Entry) -> str:
    """What else in it is the analyst's, or else that it is empty."""
    if entry.edited:
        return f"{' and '.join(entry.edited).capitalize()} by the editor."
    return "" if entry.sentences or entry.wording or entry.link or entry.note else NO_SENTENCE
