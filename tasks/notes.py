"""Notes on work under way. A stage of progress may be overtaken unseen, but every note reaches the user.

What a reader must know about a finished result is in that result's own `notes`.
"""

from collections.abc import Callable

from summarizer.corpus import Progress

OnNote = Callable[[str], None]

LABEL = "Note: "


def as_stages(progress: Progress) -> OnNote:
    """For a caller who listens only to progress, which is how release 1.0 gave its notes."""
    return lambda note: progress(LABEL + note, None)
