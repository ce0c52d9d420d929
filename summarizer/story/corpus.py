"""A sub-corpus that was found by its story."""

from dataclasses import dataclass

from summarizer.arrays import Array
from summarizer.corpus import SubCorpus
from summarizer.encoder import Encoder
from summarizer.story.profile import Profile


@dataclass(frozen=True, kw_only=True)
class StoryCorpus(SubCorpus):
    """`relevance` has a row for each article. With no `encoder`, the story was found by words alone."""

    profile: Profile
    relevance: Array
    encoder: Encoder | None
