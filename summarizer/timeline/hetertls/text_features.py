"""The features of sentences, of words, and of pairs of a date and a word. None depends on the words of one topic."""

from collections import Counter

import numpy as np

from indexer.languages.protocol import Fault, Language
from indexer.words import fold
from summarizer.arrays import Array, largest_within, paired_dots, unit_rows, values_at, with_values
from summarizer.timeline.hetertls.profiles import Profiles
from summarizer.timeline.hetertls.shortlist import Shortlist


def sentence_features(profiles: Profiles, listed: Shortlist) -> dict[str, Array]:
    evidence, sentences, rows = profiles.evidence, profiles.evidence.sentences, listed.sentence
    vectors, lag = sentences.vectors[rows], listed.lag
    return {
        **{
            f"like {name}": paired_dots(vectors, unit_rows(view[listed.dates] @ sentences.vectors), listed.date)
            for name, view in profiles.views.items()
        },
        **{str(fault.name): listed.faults & fault > 0 for fault in Fault},
        "rank": np.log1p(listed.rank),
        "depth": np.log1p(sentences.depth[rows]),
        "first": sentences.depth[rows] == 0,
        "length": np.minimum(sentences.length[rows], 80),
        "on topic": sentences.on_topic[rows] > 0,
        "opens on topic": sentences.opens_on_topic[rows],
        "article's relevance": profiles.relevance[sentences.article[rows]],
        "names the date": listed.names_date,
        "in passing": listed.is_aside,
        "dates named": np.minimum(np.bincount(evidence.mentions.sentence, minlength=len(sentences))[rows], 3),
        "published before": lag < 0,
        "published on the day": lag == 0,
        "published a day after": lag == 1,
        "published later": np.log1p(np.clip(lag, 0, 365)),
        "forecast": sentences.is_forecast[rows],
        "attribution": np.array([sentences.languages[row].cues.is_attributed(sentences.texts[row]) for row in rows]),
    }


def word_features(profiles: Profiles, listed: Shortlist, words: Array) -> dict[str, Array]:
    sentences = profiles.evidence.sentences
    vocabulary = np.array(list(sentences.vocabulary), object)[words]
    rows = np.unique(listed.sentence)
    capitalised = Counter(stem for row in rows for stem in _name_stems(sentences.texts[row], sentences.languages[row]))
    leads = profiles.lead_weights
    return {
        "rarity": sentences.isf[words] / np.log(len(sentences) + 1),
        "share of leads": np.sqrt((sentences.presence.T @ leads)[words] / leads.sum()),
        "capitalised": np.array([capitalised[word] for word in vocabulary]) / sentences.presence[rows].sum(0)[words],
        "number": np.array([word.isdigit() for word in vocabulary]),
        "calendar": sentences.among(lambda language: language.cues.calendar_stems)[words],
        "query term": sentences.is_query_stem[words],
    }


def _name_stems(text: str, language: Language) -> set[str]:
    return {language.stem(fold(word)) for word in language.cues.proper_nouns(text)}


def pair_features(profiles: Profiles, listed: Shortlist, date: Array, word: Array) -> dict[str, Array]:
    """For each date and each word of its candidates: how much each view of the date uses the word, and how much of
    the word's use that is. The second tells the words of one event from those of the whole topic.
    """
    evidence, sentences = profiles.evidence, profiles.evidence.sentences
    in_article = with_values(sentences.of_article @ sentences.presence, 1)
    views = {name: (weights, sentences.presence) for name, weights in profiles.views.items()}
    views["articles"] = (with_values(evidence.articles_behind, 1), in_article)
    features = {"share of all articles": np.sqrt(in_article.mean(axis=0)[word])}
    for name, (weights, presence) in views.items():
        own = weights[listed.dates]
        uses, size = values_at(own @ presence, date, word), own.sum(axis=1)[date]
        all_uses = (largest_within(weights.indices, weights.data, weights.shape[1]).astype(np.float32) @ presence)[word]
        features[f"share of {name}"] = np.sqrt(uses / (size + 1))
        features[f"peculiar to {name}"] = np.sqrt(uses / (all_uses + 1))
        features[f"all {name}"] = np.log1p(size)
    return features
