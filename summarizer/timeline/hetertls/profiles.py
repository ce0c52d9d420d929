"""Each date's profile: weighted sets of the sentences about it, called views, and their summed vectors."""

import functools

import numpy as np
from scipy.sparse import csr_array

from summarizer.arrays import Array, largest_within, unit_rows
from summarizer.evidence.dated import Evidence

LEAD_SENTENCES = 3
_BODY_SENTENCES = 25  # Only so many count, so that a live blog does not outweigh the day's reports.
_FULL_SHARE = 0.3  # An article with the query's terms in this share of its sentences is fully relevant.


class Profiles:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence

    @functools.cached_property
    def relevance(self) -> Array:
        """From 0 for an article that names the topic in passing, to 1 for one that leads with it and keeps to it."""
        sentences, size = self.evidence.sentences, len(self.evidence.published)
        on_topic = np.sqrt(sentences.on_topic)
        share = np.bincount(sentences.article, on_topic, size) / np.maximum(1, np.diff(sentences.first_of_article))
        in_lead = largest_within(sentences.article, on_topic * (sentences.depth < 2), size)
        return (np.maximum(in_lead, sentences.title_on_topic) + np.minimum(1, share / _FULL_SHARE)) / 2

    @functools.cached_property
    def lead_weights(self) -> Array:
        sentences = self.evidence.sentences
        return (sentences.depth < LEAD_SENTENCES) * (0.1 + self.relevance[sentences.article])

    @functools.cached_property
    def views(self) -> dict[str, csr_array]:
        """Dates by sentences: the weight of each sentence in each view of a date."""
        evidence, sentences, mentions = self.evidence, self.evidence.sentences, self.evidence.mentions
        mention = 0.2 + self.relevance[mentions.article]
        leads = self.lead_weights
        bodies = (sentences.depth < _BODY_SENTENCES) * (0.1 + self.relevance[sentences.article])
        return {
            "mentions": evidence.mentioning(mention),
            "mentions on topic": evidence.mentioning(sentences.on_topic[mentions.sentence] > 0),
            "mentions in leads": evidence.mentioning(mention * (leads[mentions.sentence] > 0)),
            "fresh mentions": evidence.mentioning(mention * np.isin(mentions.lag, (0, 1))),
            "looks back": evidence.mentioning(mention * (mentions.lag > 1)),
            "first sentences": evidence.printed(leads * (sentences.depth == 0)),
            "leads": evidence.printed(leads),
            "next leads": evidence.printed(leads, lag=1),
            "bodies": evidence.printed(bodies),
            "next bodies": evidence.printed(bodies, lag=1),
            "earlier leads": sum(evidence.printed(leads, lag) for lag in (-3, -2, -1)),
            "later leads": sum(evidence.printed(leads, lag) for lag in (2, 3, 4, 5)),
        }

    @functools.cached_property
    def term_weights(self) -> csr_array:
        """Dates by stems: the weighted sum of each date's sentence vectors."""
        views = self.views
        weights = views["mentions"] + views["mentions on topic"] / 2 + views["leads"] * 0.75 + views["next leads"] / 3
        return weights @ self.evidence.sentences.vectors

    @functools.cached_property
    def vectors(self) -> csr_array:
        """The term weights at unit length."""
        return unit_rows(self.term_weights)

    @functools.cached_property
    def strength(self) -> Array:
        """The norm of each date's term weights, which is large where many sentences use the same words."""
        return np.sqrt((self.term_weights**2).sum(axis=1))
