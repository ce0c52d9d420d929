"""All that the networks are told of a story's reports. Unlike the evidence, it is small enough to keep for training."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from summarizer.arrays import Array
from summarizer.events.features import report_features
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
    vectors: csr_array
    day: Array
    weight: Array

    @classmethod
    def of(cls, reports: Reports) -> Self:
        sentences, features = reports.evidence.sentences, report_features(reports)
        return cls(
            query=" ".join(term.word for term in reports.corpus.profile.terms),
            feature_names=list(features),
            features=np.stack(list(features.values()), axis=1, dtype=np.float32),
            skeletons=skeletons(reports),
            texts=np.array(sentences.texts, object)[reports.sentence],
            vectors=sentences.vectors[reports.sentence],
            day=reports.day,
            weight=reports.weight,
        )

    def __len__(self) -> int:
        return len(self.day)
