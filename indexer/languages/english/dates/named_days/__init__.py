"""Events that are named by their day, and so without their year: "the January 6 riot".

`naming` tells such a phrase and its kind of event. `years` gives it the year that the text does, or else one of the
`famous` list, which also has their `short_names`.
"""
