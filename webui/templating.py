"""What templates may call."""

from jinja2 import Environment

from summarizer.exports import findings, formats_for, passages, readable, web_link
from summarizer.exports import wording as shared
from summarizer.exports.highlights import highlighted, with_code
from summarizer.exports.safety import text_attributes
from summarizer.plurals import counted
from tasks.documents.edits import LONGEST
from tasks.documents.shelf import new_id
from tasks.options import options_of
from tasks.requests import ComparisonRequest, TimelineRequest
from tasks.search.stories.question import has_words, is_plain
from webui import marking, revisions, views, wording
from webui.desk import as_json
from webui.differences import differences
from webui.query_text import narrowed
from webui.settings import Settings
from webui.workspace import site


def configure_templates(templates: Environment, settings: Settings) -> None:
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.globals.update(
        settings=settings, views=views, LONGEST=LONGEST, new_id=new_id, findings=findings, passages=passages
    )
    templates.globals.update(timeline_options=options_of(TimelineRequest))
    templates.globals.update(comparison_options=options_of(ComparisonRequest))
    templates.globals.update(archive_is_empty=lambda: site.is_empty, article_titles=lambda ids: site.titles(ids))
    templates.filters.update(
        around_date=marking.around_date,
        checksum=revisions.checksum,
        as_json=as_json,
        counted=counted,
        date_heading=shared.date_heading,
        differences=differences,
        formats_for=formats_for,
        has_words=lambda query: has_words(narrowed(query)),
        headline=shared.headline,
        is_plain=lambda query: is_plain(narrowed(query)),
        language_of_headline=shared.language_of_headline,
        moment=wording.moment,
        number="{:,}".format,
        percent=shared.percent,
        provenance=shared.provenance,
        range_words=wording.range_words,
        readable=readable,
        highlighted=highlighted,
        story_period=shared.story_period,
        text_attributes=text_attributes,
        theme_period=shared.theme_period,
        source_change=shared.source_change,
        title_of=wording.title_of,
        topic=wording.topic,
        value_words=wording.value_words,
        web_link=web_link,
        with_code=with_code,
        words=shared.date_words,
    )
