"""Tells which of a table's columns, or of a JSON record's keys, holds each field of an article."""

import functools
import re
import unicodedata
from collections.abc import Iterable, Mapping

from indexer.errors import InputError
from indexer.readers.options import ReadOptions

Layout = Mapping[str, tuple[str, ...]]
"""For each field, the columns that may hold it, the likeliest first."""

# In order of preference. Case, spaces and punctuation do not count, and `a.b` is the key `b` inside the key `a`.
_USUAL_NAMES = {
    "id": """article_id id _id _id.$oid doc_id document_id story_id stories_id news_id post_id item_id record_id uuid
        guid uid identifier accession_number an store_id proquest_id""",
    "title": """title web_title headline headline.main fields.headline title.rendered article_title story_title
        news_title document_title post_title article_headline headline_text headlines heading head hd hlead titel titre
        titulo titolo überschrift schlagzeile titular""",
    "text": """text full_text body_text fields.body_text body fields.body maintext article_text article_body story_text
        news_text text_content content_text plain_text full_content article_content content content.rendered
        content_html body_html post_content full_article article story transcript selftext texte texto testo inhalt
        contenu contenido lead_paragraph abstract summary description short_description lead snippet excerpt standfirst
        fields.standfirst fields.trail_text teaser""",
    "published": """published publication_date published_date publish_date date_published date_publish pub_date
        published_at published_on published_time publication_datetime publication_time publish_time publishing_date
        web_publication_date first_publication_date date_of_publication article_date story_date news_date document_date
        release_date issue_date post_date date_posted posted posted_at posted_on date date.$date date_time pd time
        timestamp dct issued datum fecha data created created_at date_created created_date created_utc seendate""",
    "source": """source source.name source.title source_name source_title publication publication_title publication_name
        pub_title newspaper outlet news_outlet media_outlet news_source media_name sn publisher publisher.name provider
        site_name site source_domain domain website media quelle fuente zeitung journal""",
    "section": "section section_name category news_desk desk topic rubric rubrik rubrique ressort seccion se",
    "url": """url web_url link article_url article_link story_url document_url canonical_url permalink source_url
        web_link href uri lien enlace""",
    "collections": "collections collection",
    "year": "year publication_year pub_year",
    "month": "month publication_month pub_month",
    "day": "day publication_day pub_day",
}
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


@functools.lru_cache(maxsize=1 << 12)
def plain(name: str) -> str:
    """`Publication Date` as `publicationdate`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name[:200]).casefold()))


_RANKS = {
    plain(name): (field, rank) for field, names in _USUAL_NAMES.items() for rank, name in enumerate(names.split())
}


def layout_of(columns: Iterable[str], options: ReadOptions) -> Layout:
    return _layout_of(tuple(columns), tuple(options.columns.items()))


@functools.lru_cache(maxsize=64)
def _layout_of(columns: tuple[str, ...], mapped: tuple[tuple[str, str], ...]) -> Layout:
    chosen = {field: _named(name, columns) for field, name in mapped}
    taken = {column for found in chosen.values() for column in found}
    ranked = sorted((rank, column) for column in columns if column not in taken and (rank := _rank(column)))
    layout: dict[str, tuple[str, ...]] = {}
    for (field, _), column in ranked:
        layout[field] = (*layout.get(field, ()), column)
    return {field: found for field, found in (layout | chosen).items() if found}


def _named(name: str, columns: tuple[str, ...]) -> tuple[str, ...]:
    if name in columns:
        return (name,)
    return tuple(column for column in columns if plain(column) == plain(name) != "")


def _rank(column: str) -> tuple[str, int] | None:
    return _RANKS.get(plain(column)) or _RANKS.get(plain(_ASIDE.sub("", column[:200])))  # As in "Date (GMT)".


def has_words(layout: Layout) -> bool:
    return "text" in layout or "title" in layout


def unusable(columns: Iterable[str], options: ReadOptions) -> InputError | None:
    """Why no article can be read from these columns, if none can."""
    columns = tuple(columns)
    layout = layout_of(columns, options)
    for field, column in options.columns.items():
        if field not in layout:
            return InputError(f"it has no column or key {column!r} to read as {field}; it has {listed(columns)}")
    if not has_words(layout):
        return InputError(f"no title or text was found among {listed(columns)}: name one with --map text=COLUMN")
    return None


def listed(columns: Iterable[str]) -> str:
    names = [repr(column[:40]) for column in columns if column]
    return ", ".join(names[:20] + ["..."] * (len(names) > 20)) or "no names"
