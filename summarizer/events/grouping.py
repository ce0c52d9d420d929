"""Events as clusters: the reports of a few days that say the same."""

import numpy as np

from summarizer.arrays import Array, best_first

EVENT_DAYS = 3


def group(scores: Array, days: Array, is_alike: Array) -> Array:
    """Each report's event, as the row of the report that leads it.

    From the best down, a report joins the best leader that it is like and near, or else leads an event of its own.
    Being like most of a leader's followers will do too. So no chain of reports makes a whole week one event.
    """
    leaders = np.full(len(scores), -1)
    for row in best_first(scores).tolist():
        if leaders[row] < 0:
            is_free = (leaders < 0) & (abs(days - days[row]) <= EVENT_DAYS)
            follows = is_free & is_alike[row]
            follows[row] = True
            leaders[follows | (is_free & (is_alike[follows].mean(axis=0) > 0.5))] = row
    return leaders
