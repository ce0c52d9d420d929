"""From an edit to the step that it asks for."""

from dataclasses import replace
from typing import Any

from indexer.errors import FieldError, InputError
from indexer.periods import Period
from indexer.stores.protocol import Store
from summarizer.events.identity import event_id
from summarizer.exports.wording import readable
from summarizer.plurals import counted
from summarizer.results.timeline import Entry
from tasks.documents import sentences, sources
from tasks.documents.document import Document, Item
from tasks.documents.edits import Edit
from tasks.documents.history import Saved, Step, content_of
from tasks.documents.shelf import Shelf
from tasks.requests import bounds
from tasks.typed_dates import typed_date

_OF_HISTORY = {"undo", "redo", "restore"}
_OF_ANY_WORK = {"title", "introduction"}
_OWN_WORDS = {"headline", "wording", "note", "link"}
_OF_AN_ENTRY = {*_OWN_WORDS, "date", "swap", "unquote"}


def edited(saved: Saved, edit: Edit, store: Store) -> Saved:
    return Shelf(store.ledger).commit(saved.id, step_for(edit, saved, store))


def step_for(edit: Edit, saved: Saved, store: Store) -> Step:
    """It is worked out on the version that the analyst saw, and so holds nothing but their own change."""
    seen, named = saved if edit.version is None else saved.at(edit.version), edit.named - {"version"}
    if not named:
        raise InputError("The edit names nothing to change")
    if named & _OF_HISTORY:
        if len(named) > 1:
            raise InputError("Undo, redo and restore cannot be combined with another edit")
        return _step_in_history(edit, seen, saved)
    if not seen.document.is_timeline and named - _OF_ANY_WORK:
        raise InputError("Only a comparison's title and introduction can be edited. For more, compare again")
    editor = _Editor(seen.document, edit, store)
    editor.run()
    summary = "; ".join(editor.done)
    return Step(summary[:1].upper() + summary[1:], seen.content, content_of(editor.document))


def _step_in_history(edit: Edit, seen: Saved, saved: Saved) -> Step:
    if edit.restore is not None:
        version = saved.version(edit.restore, "restore")
        if version.is_refused:
            return Step(version.summary, *saved.around(version), insists=True)
        return Step(f"Restored version {version.number}", seen.content, saved.at(version.number).content)
    if not (stack := seen.to_undo if edit.undo else seen.to_redo):
        raise InputError(f"There is nothing to {'undo' if edit.undo else 'redo'}")
    version, (before, after) = stack[-1], saved.around(stack[-1])
    if edit.undo:
        return Step(f"Undid “{version.summary}”", after, before, undoes=version.number)
    return Step(f"Redid “{version.summary}”", before, after, redoes=version.number)


class _Editor:
    """Makes an edit's parts in turn. `done` says in words what each has changed."""

    def __init__(self, document: Document, edit: Edit, store: Store) -> None:
        self.document, self._edit, self._store = document, edit, store
        self.done: list[str] = []

    def run(self) -> None:
        self._heading()
        self._length()
        if item := self._entry_meant():
            self._sentences(item)
            self._own_words(self.document.items[item.entry.id])
        elif stray := sorted(self._edit.named & _OF_AN_ENTRY):
            raise InputError(f"Name the entry whose {stray[0]} is meant, or the date of one to add")
        self._marks()
        self._suggestions()

    def _heading(self) -> None:
        edit = self._edit
        for name in sorted(edit.named & _OF_ANY_WORK, reverse=True):
            written: dict[str, Any] = {name: edit.text(name)}
            self._note(replace(self.document, **written), f"edited the {name}")
        typed = {name: getattr(edit, name).strip() for name in edit.named & {"start", "end"}}
        asked = self.document.asked | {name: typed_date(text, name) if text else None for name, text in typed.items()}
        bounds(asked.get("start"), asked.get("end"), "end")
        self._note(replace(self.document, asked=asked), "changed the range")

    def _length(self) -> None:
        if count := self._edit.sentences:
            items = {item.entry.id: sentences.with_length(item, count) for item in self.document.kept}
            asked = self.document.asked | {"sentences": count}
            lengthened = replace(self.document, items=self.document.items | items, asked=asked)
            self._note(lengthened, f"asked for {counted(count, 'sentence')} each")

    def _entry_meant(self) -> Item | None:
        edit = self._edit
        if edit.entry is not None:
            return self._find("entry")
        if edit.add is None and edit.article is None:
            return None
        if edit.article is not None and edit.quote is not None:
            date = Period.parse(typed_date(edit.add, "add")) if edit.add and edit.add.strip() else None
            return self._added(sources.entry_quoting(self._store, edit.article, edit.quote, date), date)
        date = Period.parse(typed_date(edit.add or "", "add"))
        if own := [text for name in sorted(edit.named & _OWN_WORDS) if (text := edit.text(name))]:
            return self._added(Entry(date.iso, 0, [], id=event_id(date.iso, "\n".join(own))), date)
        return self._date_added(date)

    def _date_added(self, date: Period) -> Item:
        """A date that it has, or has had, keeps its entry."""
        from tasks.documents.dates import entry_for

        for item in (*self.document.kept, *self.document.removed):
            if item.period == date and not item.is_bare:
                return self._added(item.entry, None)
            if item.period == date:
                self.document = self.document.without(item)
        return self._added(entry_for(date, self.document, self._store), date)

    def _added(self, entry: Entry, date: Period | None) -> Item:
        was_there = entry.id in {item.entry.id for item in self.document.kept}
        item = self.document.adding([entry]).items[entry.id]
        item = replace(_with(item, pinned=True), date=_unless(date.iso, entry.date) if date else item.date)
        self._put(item, "pinned {}, which was there already" if was_there else "added {}")
        return item

    def _sentences(self, item: Item) -> None:
        edit = self._edit
        if edit.entry is not None and edit.article is not None and edit.quote is not None:
            known = sentences.among_candidates(item, edit.article, edit.quote)
            quote = known or sources.find_quote(self._store, edit.article, edit.quote, item.period)
            slot = len(item.entry.sentences) if edit.swap is None else _slot(item, edit.swap, "swap")
            item = sentences.quoting(item, quote, slot)
            self._put(item, "added a sentence to {}" if edit.swap is None else "swapped a sentence of {}")
        if edit.unquote is not None:
            self._put(sentences.unquoting(item, _slot(item, edit.unquote, "unquote")), "took a sentence out of {}")

    def _own_words(self, item: Item) -> None:
        """What only repeats the source stays the source's."""
        edit, entry = self._edit, item.entry
        texts = {name: edit.text(name) for name in _OWN_WORDS if name in edit.named}
        quoted = " ".join(readable(quote.text) for quote in entry.sentences)
        before = {"headline": item.headline, "wording": entry.wording, "note": entry.note, "link": entry.link}
        sourced = {"headline": readable(entry.headline), "wording": quoted}
        own = before | {name: _unless(text, sourced.get(name, "")) for name, text in texts.items()}
        changed = " and ".join(name for name in own if own[name] != before[name])
        item = _with(replace(item, headline=own.pop("headline")), **own)
        self._put(item, f"edited the {changed} of {{}}" if edit.entry else "")
        if edit.date is not None:
            date = _unless(typed_date(edit.date, "date"), entry.date) if edit.date.strip() else ""
            self._put(replace(item, date=date), f"moved {item.period.words} to {{}}")

    def _marks(self) -> None:
        edit = self._edit
        for name, is_pinned in (("pin", True), ("unpin", False)):
            if name in edit.named:
                self._put(_with(self._find(name), pinned=is_pinned), f"{name}ned {{}}")
        if edit.first is not None:
            earliest = min(item.place for item in self.document.items.values())
            self._put(replace(self._find("first"), place=earliest - 1), "put an entry first on {}")
        if edit.remove is not None:
            self._put(replace(self._find("remove"), is_removed=True), "removed {}")
        if edit.bring_back is not None:
            item = self._find("bring_back", among=self.document.removed)
            if item.is_bare:
                self._date_added(item.period)
            else:
                self._put(replace(item, is_removed=False), "brought back {}")

    def _suggestions(self) -> None:
        edit = self._edit
        for name, entries in (("took", edit.take), ("left", edit.leave)):
            sound = [sources.verified(entry, self._store) for entry in entries]
            what = Period.parse(sound[0].date).words if len(sound) == 1 else counted(len(sound), "event")
            self._note(self.document.adding(sound, is_removed=name == "left"), f"{name} {what}")
        for named in edit.recheck:
            self._put(sources.rechecked(self._find("recheck", named), self._store), "rechecked the sources of {}")
        if edit.checked_at and edit.checked_at > self.document.checked_at:
            self._note(replace(self.document, checked_at=edit.checked_at), "checked for updates")

    def _find(self, field: str, named: str | None = None, among: list[Item] | None = None) -> Item:
        named = (getattr(self._edit, field) if named is None else named).strip()
        if item := self.document.items.get(named):
            return item
        try:
            date = Period.parse(typed_date(named, field))
        except FieldError:
            raise FieldError(f"{named[:60]!r} is neither the id of an entry nor a date", field) from None
        found = [item for item in (self.document.kept if among is None else among) if item.period == date]
        if len(found) == 1:
            return found[0]
        ids = " or ".join(item.entry.id for item in found)
        problem = f"Several entries are dated {date.words}: name one by its id, {ids}"
        raise FieldError(problem if found else f"No such entry is dated {date.words}", field)

    def _put(self, item: Item, words: str) -> None:
        """In `words`, braces stand for the item's date."""
        self._note(self.document.putting(item), words.format(item.period.words))

    def _note(self, document: Document, words: str) -> None:
        if words and document != self.document:
            self.done.append(words)
        self.document = document


def _with(item: Item, **fields: Any) -> Item:
    return replace(item, entry=replace(item.entry, **fields))


def _unless(text: str, given: str) -> str:
    return "" if text == given else text


def _slot(item: Item, number: int, field: str) -> int:
    if not 1 <= number <= len(item.entry.sentences):
        has = counted(len(item.entry.sentences), "sentence")
        raise FieldError(f"The entry for {item.period.words} has {has}, so none is number {number}", field)
    return number - 1
