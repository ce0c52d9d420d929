from dataclasses import dataclass


@dataclass(frozen=True)
class StoryReading:
    """How plain words were read. `words` are the query's own, and `names` and `terms` those that its articles added.

    Most of its `articles` came out from `start` to `end`. A search lists them first, and then related ones.
    Where the archive has little on the story, `suggestion` is the part of the query that it does have.
    """

    words: list[str]
    names: list[str]
    terms: list[str]
    start: str | None
    end: str | None
    articles: int
    suggestion: str | None = None
