"""A note travels as a stage of progress. Other stages may be overtaken unseen, but a note must reach the user."""

from summarizer.corpus import Progress

_MARK = "Note: "


def tell(progress: Progress, note: str) -> None:
    progress(_MARK + note, None)


def is_note(stage: str) -> bool:
    return stage.startswith(_MARK)
