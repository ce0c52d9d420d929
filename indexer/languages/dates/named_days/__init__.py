"""Events that are named by their day, and so without their year: "the January 6 riot".

A language tells the `naming` in such a phrase. `years` gives it the year that the text does, or else that of an event
in the `famous` list.
"""
