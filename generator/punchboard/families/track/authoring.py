"""Puts a teacher's questions into a track game's files, in place of its own or beside them."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from itertools import count, filterfalse
from pathlib import PurePosixPath

from punchboard.art.pictures import suffix_of
from punchboard.authoring.dealing import shortened
from punchboard.authoring.edits import Data, edited_messages, edited_yaml, flow
from punchboard.authoring.spreadsheet import as_csv_text, csv_bytes
from punchboard.checks.findings import folded
from punchboard.families.track.spec import TrackSpec
from punchboard.model.cards import LETTERS, CardSpec, CardWords
from punchboard.model.game import Edition, Game
from punchboard.model.piles import Pile, Provenance
from punchboard.model.questions import Picture, Question
from punchboard.model.tagged import tagged
from punchboard.reading.card_words import OPTION_COLUMNS
from punchboard.text.rich import prints_as_typed

_PICTURE = "question-"
_LISTED_TOPICS = 900  # characters: three such lists fit a page of the booklet
_CARDS_HEAD = "# What no language changes. Each card's words are in <language>/cards.csv, under the same id.\n"


def put_questions(
    files: dict[str, bytes],
    game: Game[TrackSpec],
    edition: Edition,
    piles: Mapping[str, Pile],
    images: Mapping[Picture, bytes],
    adding: bool,
) -> Provenance:
    """Writes questions into a game's files.

    `piles` are by deck. Unless `adding`, a question deck without one goes, and what drew from it asks from any.
    """
    replaced = {name for name, deck in game.spec.decks.items() if deck.kind == "questions" and not adding}
    emptied = replaced - piles.keys()
    kept = [card for card in game.cards if card.deck not in replaced]
    for name in [name for name in files if name.startswith(f"art/pictures/{_PICTURE}") and not adding]:
        del files[name]
    stems = {PurePosixPath(name).stem for name in files}
    pictures = dict(zip(images, _unused(f"{_PICTURE}{{:03}}", stems), strict=False))
    for picture, data in images.items():
        files[f"art/pictures/{pictures[picture]}{suffix_of(data)}"] = data

    merged = [category for pile in piles.values() if adding or pile.categories[1:] for category in pile.categories]
    topics = dict(zip(dict.fromkeys(merged), _unused("t{}", {card.topic for card in kept}), strict=False))
    old_words = [(card.id, words) for card in kept if (words := (edition.cards or {}).get(card.id))]
    made = list(_cards(piles, topics, pictures, {card.id for card in kept}, [words.text for _, words in old_words]))
    made = [(card.model_copy(update={"own": adding}), question) for card, question in made]
    new_words = [(card.id, CardWords(_text(q), q.options, "" if card.right else q.answer, q.place)) for card, q in made]
    texts = (text for _, q in made for text in (q.question, q.answer, q.category, *q.options))
    # In format 1, all prints as typed and a diagram gets no more room than any picture.
    is_rich = game.spec.format > 1 or bool(images) or not all(map(prints_as_typed, texts))
    new_cards = [card for card, _ in made]  # added ones come last, so that the others keep their numbers
    files["cards.yaml"] = _cards_yaml(kept + new_cards if adding else new_cards + kept, emptied)
    files[f"{edition.lang}/cards.csv"] = _cards_csv(new_words + old_words, tagged if is_rich else str)

    def recount(spec: Data) -> None:
        spec.update({"format": "2"} if is_rich else {})
        for name, pile in piles.items():
            spec["decks"][name]["cards"] = str(pile.cards + sum(card.deck == name for card in kept))
        for name in emptied:
            del spec["decks"][name]
            spec["board"]["card_places"].pop(name, None)
        _ask_any(spec, emptied)

    files["game.yaml"] = edited_yaml(files["game.yaml"], game.places.file, recount)
    names, po = list(_names(piles, topics, adding)), f"{edition.lang}/messages.po"
    stale = "|".join([r'topic\.[^"]+', r'deck\.[^"]+\.topics', *(rf"deck\.{name}" for name in sorted(emptied))])
    named = {key: text for key, text, _ in names}
    files[po] = edited_messages(files[po], str(game.folder / po), edition.lang, named, "" if adding else stale)
    return Provenance(
        {card.id: question for card, question in made}, {key: firsts for key, _, firsts in names}, bool(emptied)
    )


def _unused(pattern: str, taken: Container[str | None]) -> Iterator[str]:
    return filterfalse(taken.__contains__, map(pattern.format, count(1)))


def _text(question: Question) -> str:
    return question.question or "?"  # a picture alone


def _cards(
    piles: Mapping[str, Pile],
    topics: Mapping[str, str],
    pictures: Mapping[Picture, str],
    taken: set[str],
    other_texts: Sequence[str],
) -> Iterator[tuple[CardSpec, Question]]:
    seen = set(map(folded, other_texts))
    for deck, pile in piles.items():
        copies = (question for question in pile.questions for _ in range(question.copies))
        for question, name in zip(copies, _unused(f"{deck[:54].rstrip('-')}-{{:02}}", taken), strict=False):
            text = folded(_text(question))
            lettered = zip(LETTERS, question.option_pictures, strict=False)
            offered = {letter: pictures[each] for letter, each in lettered if each and each in pictures}
            card = CardSpec(
                id=name,
                deck=deck,
                options=len(question.options),
                picture=pictures.get(question.picture) if question.picture else None,
                answer_picture=pictures.get(question.answer_picture) if question.answer_picture else None,
                option_pictures=offered,
                right=tuple(LETTERS[index] for index in question.right if offered),
                topic=topics.get(question.category),
                repeats=text in seen,
            )
            seen.add(text)
            yield card, question


def _names(
    piles: Mapping[str, Pile], topics: Mapping[str, str], adding: bool
) -> Iterator[tuple[str, str, list[Question]]]:
    for deck, pile in piles.items():
        firsts = {question.category: question for question in reversed(pile.questions)}
        named = [firsts[category] for category in pile.categories]
        if not adding:
            yield f"deck.{deck}", pile.name, named
        if not adding and (len(pile.categories) > 1 or pile.categories[0] not in pile.name):
            yield f"deck.{deck}.topics", shortened(" · ".join(pile.categories), _LISTED_TOPICS), named
        for category in filter(topics.get, pile.categories):
            yield f"topic.{topics[category]}", shortened(category), [firsts[category]]


def _ask_any(data: object, emptied: set[str]) -> None:
    if isinstance(data, dict):
        if data.get("do") == "ask" and data.get("deck") in emptied:
            data["do"] = "ask-all"
            del data["deck"]
        for value in data.values():
            _ask_any(value, emptied)


def _cards_yaml(cards: Sequence[CardSpec], emptied: set[str]) -> bytes:
    def as_text(value: object) -> object:
        if isinstance(value, tuple):
            return list(map(as_text, value))
        return {key: as_text(each) for key, each in value.items()} if isinstance(value, dict) else str(value).lower()

    entries = [as_text(card.model_dump(exclude_defaults=True)) for card in cards]
    for entry in entries:
        _ask_any(entry, emptied)
    return (_CARDS_HEAD + "format: 1\ncards:\n" + "".join(f"  - {flow(entry)}\n" for entry in entries)).encode()


def _cards_csv(rows: Sequence[tuple[str, CardWords]], written: Callable[[str], str]) -> bytes:
    columns = OPTION_COLUMNS[: max(3, *(len(words.options) for _, words in rows))]
    table = [["id", "text", *columns, "answer"]]
    for name, words in rows:
        cells = [words.text, *words.options, *[""] * (len(columns) - len(words.options)), words.answer]
        table.append([name, *(as_csv_text(written(cell)) for cell in cells)])
    return csv_bytes(table)
