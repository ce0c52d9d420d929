"""All that the networks are told of a story's reports. Unlike the evidence, it is small enough to keep for training."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from summarizer.arrays import Array
from summarizer.events.features import BY_THE_QUERY, report_features
from summarizer.events.reports import Reports
from summarizer.events.skeletons import Skeletons, skeletons


@dataclass(frozen=True)
class Facts:
    """Each array has a row for each report. `vectors` are TF-ISF."""

    query: str
    feature_names: list[str]
    features: Array
    skeletons: Skeletons
    texts: Array
    languages: Array  # Their codes.
    vectors: csr_array
    day: Array
    weight: Array

    @classmethod
    def of(cls, reports: Reports) -> Self:
        sentences, features = reports.evidence.sentences, report_features(reports)
        return cls(
            query=" ".join(sentences.as_written(term.word) for term in reports.corpus.profile.terms),
            feature_names=list(features),
            features=np.stack(list(features.values()), axis=1, dtype=np.float32),
            skeletons=skeletons(reports),
            texts=np.array(sentences.texts, object)[reports.quoted],
            languages=np.array([language.code for language in sentences.languages], object)[reports.quoted],
            vectors=sentences.vectors[reports.sentence],
            day=reports.day,
            weight=reports.weight,
        )

    def feature(self, name: str) -> Array:
        return self.features[:, self.feature_names.index(name)]

    def with_the_query(self) -> Self:
        """As if each report had as many of the query's words as the surest have."""
        is_literal = np.array([name.startswith(BY_THE_QUERY) for name in self.feature_names])
        usual = np.average(self.features, axis=0, weights=self.weight**3).astype(np.float32)
        return replace(self, features=np.where(is_literal, np.maximum(self.features, usual), self.features))

    def __len__(self) -> int:
        return len(self.day)
