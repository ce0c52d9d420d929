"""Events as clusters: the reports of a few days that say the same."""

import numpy as np

from summarizer.arrays import Array, best_first

EVENT_DAYS = 3


def group(scores: Array, days: Array, is_alike: Array) -> Array:
    """Each report's event, as the row of the report that leads it.

    From the best down, a report joins the best leader that it is like and near, or else leads an event of its own.
    So no chain of reports, each like the last, makes a whole week one event.
    """
    leaders = np.full(len(scores), -1)
    for row in best_first(scores).tolist():
        if leaders[row] < 0:
            leaders[(leaders < 0) & is_alike[row] & (abs(days - days[row]) <= EVENT_DAYS)] = row
            leaders[row] = row
    return leaders
