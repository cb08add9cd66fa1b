"""Turns what a row, a record or a typed block holds into a question, or says what is wrong with it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import field, replace

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place
from punchboard.core.patterns import pattern
from punchboard.core.records import changing_record
from punchboard.core.wording import Phrase, phrase
from punchboard.model.questions import Picture, Question, Working
from punchboard.model.restyling import restyled
from punchboard.model.styled import Styled, joined
from punchboard.reading.questions.keys import Keyed, Right, fits, label_style, readings, starred, unlabelled
from punchboard.reading.questions.kinds import (
    TRUTH_KEYS,
    truth_words,
    with_answer,
    with_options,
    with_truth,
    with_wrong_options,
)
from punchboard.reading.questions.options import NONE
from punchboard.reading.questions.picture_marks import MARK
from punchboard.reading.questions.pictures import find_picture, is_file_name, named_picture, picture_in, with_picture
from punchboard.reading.questions.source import Doubt, Source, excerpt, folded
from punchboard.reading.questions.styled_keys import marked_by_style

FROM_0_OR_1 = "from 0 or 1"
"""In files that programs write, a key's numbers start at 0 as often as at 1."""

_THE_QUESTION, _THE_ANSWERS = phrase("the-question"), phrase("the-answers")
_NO_CARD = pattern(r"poll|survey|draw|essay|slide|word ?cloud|match|reorder|(?:audio|video) response")
_PICTURE_TAG = pattern(r"<img\s[^<>]*?\bsrc\s*=[^<>]*+>", re.I)
_MARKDOWN = pattern(r"\*\*\w[^*]*\*\*|(?<![\w*])\*\w[^*\n]*(?<=\S)\*(?![\w*])|`[^`]+`")
_SCRAP = pattern(r"^\W*$|[;{}]$|^\W{0,6}[a-eа-д]\) |^[b-e]\. ")
_TRUE_FALSE = pattern(r"true.{0,4}false|t/?f$|bool")


@changing_record
class RawQuestion:
    place: Place
    question: str
    key: str = ""
    """The answer; with options, whatever names the right ones."""
    options: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    right: Right = ()
    category: str = ""
    picture: str | Picture = ""
    answer_picture: str = ""
    """A file's name, or a picture's mark."""
    copies: str = ""
    kind: str = ""
    subject: Phrase = _THE_QUESTION
    """What a problem calls it, such as row 3."""
    others: dict[str, str] = field(default_factory=dict)
    """The cells that have no role, by their headers."""
    marks: float | None = None
    working: Working | None = None
    is_marked: bool = False
    """Whether an option's asterisk cannot be text: it stood before the label, or stands for a tick."""


def add_entries(
    source: Source,
    entries: Sequence[RawQuestion],
    reading: str = "",
    labels: str = "",
    key_name: Phrase = _THE_ANSWERS,
    may_lack_key: bool = False,
) -> None:
    """Adds the entries to the source as questions, or reports them. Their keys are all read in one way.

    `reading` is how the layout's own tool reads keys, `labels` are the letters of the option columns, and `key_name`
    is what a problem calls the keys. With `may_lack_key`, a test in which nothing has an answer gives cards without.
    """
    entries = source.restore(entries) if source.restore else entries
    if has_marks := not source.options.verbatim:
        keys_from_styles(source, entries)
    if has_marks and source.options.html is None and source.format != "markdown":  # whose marks have been read
        _warn_of_markup(source, entries)
    for entry in entries if source.options.html else ():
        _without_html(source, entry)
    if has_marks:
        _read_stars([entry for entry in entries if entry.options and not entry.right])
        _drop_labels(entries)
    told = source.options.key
    for entry in entries if told == "first" else ():
        if entry.options and not (entry.key or entry.right):
            entry.key, entry.wrong, entry.options = entry.options[0], entry.options[1:], []
    keyed = [entry for entry in entries if entry.key and any(entry.options) and not entry.right]
    if keyed:
        _read_keys(source, keyed, key_name, told if told and told != "first" else reading, labels)
    _offer_truths([entry for entry in entries if entry.key.casefold() in TRUTH_KEYS and not source.options.verbatim])
    if (
        may_lack_key
        and entries
        and source.options.answer_column is None
        and not any(it.key or it.right for it in entries)
    ):
        source.warning("no-answer.no-key", source.at(), phrase("or-key-first" if entries[0].options else "add-answers"))
        source.options = replace(source.options, answer_column=NONE)
    unanswered = (entry for entry in entries if not (entry.key or entry.options or entry.right))
    mostly_unanswered = sum(1 for _ in unanswered) * 2 >= len(entries) and are_cards(entries)
    for entry in _with_named_pictures(source, entries):
        _add(source, entry, mostly_unanswered)


def _texts(entry: RawQuestion) -> tuple[str, ...]:
    return entry.question, entry.key, *entry.options, *entry.wrong


def _read_stars(entries: list[RawQuestion]) -> None:
    """An asterisk is a mark only as a habit: in place of a key, or repeating nearly every key. "*p" is else text."""
    found = [(entry, *marked) for entry in entries if (marked := starred(entry.options))[1]]
    keyed, keyless = (sum(bool(entry.key) == wanted for entry in entries) for wanted in (True, False))
    agreeing = {id(entry) for entry, bare, right in found if entry.key and _names(entry.key, bare, right)}
    repeats = len(agreeing) > 0.8 * keyed
    are_text = not repeats and any(entry.key and not entry.is_marked for entry, _, _ in found)
    replaces = not are_text and sum(not entry.key for entry, _, _ in found) * 10 > keyless
    for entry, bare, right in found:
        if not entry.key and (replaces or entry.is_marked):
            entry.options, entry.right = bare, right
        elif id(entry) in agreeing and (repeats or entry.is_marked):
            entry.options = bare


def are_cards(questions: Sequence[RawQuestion | Question]) -> bool:
    """Whether texts would be sound cards without answers, and are not the lines of a test that fell apart."""
    bare = [found.question for found in questions if not found.options]
    scraps = sum(bool(_SCRAP.search(text)) for text in bare)
    loose = sum(not re.search(r"[?？؟]|[.!:。]$", text) for text in bare) if len(bare) < len(questions) else 0
    return scraps * 5 <= len(questions) >= loose * 2


def _with_named_pictures(source: Source, entries: Sequence[RawQuestion]) -> Iterator[RawQuestion]:
    """A text that is just the name of a picture beside the deck is that picture.

    Where some such files are there, one that is not is a fault. Where none is, the names may be what is asked about.
    """
    names = [text for entry in entries for text in _texts(entry) if is_file_name(text)]
    if not names or source.options.picture_column == NONE or source.options.verbatim:
        yield from entries
        return
    found = {name: picture for name in dict.fromkeys(names) if (picture := named_picture(source, name))}
    if not found and len(names) >= len(entries) > 1:
        source.warning("missing-picture.printed-as-name", entries[0].place, quote=excerpt(names[0]))
    for entry in entries:
        missing = [text for text in _texts(entry) if is_file_name(text) and text not in found]
        if missing and len(found) * 2 >= len(set(names)):
            source.bad("missing-picture.in-place-of-text", entry.place, as_written(entry), quote=excerpt(missing[0]))
            continue
        question, key, *others = (source.marks.marked("", found[t]) if t in found else t for t in _texts(entry))
        count = len(entry.options)
        yield replace(entry, question=question, key=key, options=others[:count], wrong=others[count:])


def _warn_of_markup(source: Source, entries: Sequence[RawQuestion]) -> None:
    whole = "".join([text for entry in entries for text in _texts(entry)])
    if not any(sign in whole for sign in "<*`"):
        return
    from punchboard.reading.questions.html_text import has_tags

    sample = [" ".join((entry.question, entry.key, *entry.options)) for entry in entries[:200]]
    for markup, marked in (("html", has_tags), ("markdown", _MARKDOWN.search)):
        if len(sample) > 1 and sum(bool(marked(text)) for text in sample) * 2 > len(sample):
            source.warning("unread-markup", source.at(), markup=markup)
            return
    for entry in entries:
        if tag := _PICTURE_TAG.search(" ".join(_texts(entry))):
            source.warning("unread-markup.picture", entry.place, quote=excerpt(tag[0]))


def keys_from_styles(source: Source, entries: Sequence[RawQuestion], labels: Sequence[list[str]] = ()) -> None:
    """Where nothing else names the right option, its style may, or that of its label."""
    keyless = [
        (entry, labels[index] if labels else entry.options)
        for index, entry in enumerate(entries)
        if entry.options and not (entry.key or entry.right or starred(entry.options)[1])
    ]
    if marked := marked_by_style([texts for _, texts in keyless]):
        source.key_style, style = marked.style, phrase(f"marking.{marked.style}")
        source.notes.append(f"right options marked by {style}")
        if marked.never_moves:
            source.warning("same-option-marked", keyless[0][0].place, style=style)
        for (entry, _), right in zip(keyless, marked.rights, strict=True):
            entry.right = right


def _drop_labels(entries: Sequence[RawQuestion]) -> None:
    """Takes "a)" off options. "A." and "1." go only if that is the file's habit: "A. Milne" and "1. Mai" are text."""
    styles = [(entry, label_style(entry.options)) for entry in entries if entry.options]
    counts = Counter(style for _, style in styles)
    for entry, style in styles:
        telling = counts[style] > 1 or style.islower() or (style.isupper() and sum(map(bool, entry.options)) > 2)
        if style.endswith(")") or (style and telling and counts[style] * 2 > len(styles)):
            entry.options = unlabelled(entry.options)


def _offer_truths(entries: list[RawQuestion]) -> None:
    """Statements that are answered in one pair of words, or of initials, all get that pair as their options.

    After "The symbol of fluorine?", "F" is the answer.
    """
    stated = [entry for entry in entries if " " in entry.question and not (entry.options or entry.wrong)]
    for group in (
        [entry for entry in stated if len(entry.key) > 1],
        [entry for entry in stated if len(entry.key) == 1 and not re.search(r"__|[?:=]$", entry.question)],
    ):
        if words := truth_words({entry.key for entry in group}):
            for entry in group:
                entry.key, entry.options = words[entry.key], list(dict.fromkeys(words.values()))
                entry.right = (entry.options.index(entry.key),)


def _names(key: str, options: list[str], right: Right) -> bool:
    """Whether the key and the asterisk agree, so that the asterisk is a mark and not text."""
    return [right] in readings([Keyed(key, options)]).values()


def _read_keys(source: Source, entries: list[RawQuestion], name: Phrase, wanted: str, labels: str) -> None:
    found = readings([Keyed(entry.key, entry.options) for entry in entries], labels)
    if wanted == FROM_0_OR_1:
        wanted = _first_number(source, found, entries[0], name)
    chosen = wanted or _best_reading(source, found, entries, name)
    if source.options.key in (None, "text") and _options_are_wrong_ones(found, entries, source.options.key):
        if not (source.options.key and source.options.option_columns):
            source.warning("wrong-options", entries[0].place, keys=name)
        for entry in entries:
            entry.options, entry.wrong = [], entry.options
        return
    # A key that is no number can mean only one thing, even among keys of another kind.
    spare = ["letter"] * (chosen == "position") if source.options.key not in (None, "first") else ["text", "letter"]
    for index, entry in enumerate(entries):
        usable = [chosen] if entry.key.isdecimal() else [chosen, *spare]
        entry.right = next((found[reading][index] for reading in usable if found[reading][index]), ())
        if chosen == "letter" and not entry.right:  # a number among letters, if it can be read in only one way
            rights = {found["position"][index], found["text"][index]} - {()}
            entry.right = rights.pop() if len(rights) == 1 else ()


def _options_are_wrong_ones(found: dict[str, list[Right]], entries: list[RawQuestion], key: str | None) -> bool:
    if key == "text":
        return fits(found["text"]) * 2 < len(entries)
    few_fit = max(map(fits, found.values())) * 4 <= len(entries)
    return len(entries) > 1 and few_fit and any(len(entry.key) > 2 for entry in entries)


def _first_number(source: Source, found: dict[str, list[Right]], first: RawQuestion, name: Phrase) -> str:
    if not all(found["index"]) or all(found["text"]):
        return ""
    if all(found["position"]):
        raise _doubt(source.refusal("ambiguous-key.from-0-or-1", first.place.line, keys=name), "index", "position")
    source.notes.append("keys count from 0")
    return "index"


def _best_reading(source: Source, found: dict[str, list[Right]], entries: list[RawQuestion], name: Phrase) -> str:
    counts = {reading: fits(rights) for reading, rights in found.items()}
    best = max(counts, key=counts.__getitem__)
    if best == "index" and counts[best] == len(entries):
        raise _doubt(source.refusal("ambiguous-key.from-0", entries[0].place.line, keys=name), "index")
    del counts["index"]
    best = max(counts, key=counts.__getitem__)
    if best == "position" and counts["position"] == counts["text"]:
        for entry, position, text in zip(entries, found["position"], found["text"], strict=True):
            if position and text and position != text:
                refusal = source.refusal(
                    "ambiguous-key.position-or-text",
                    entry.place.line,
                    keys=name,
                    subject=entry.subject,
                    by_position=excerpt(entry.options[position[0]]),
                    by_text=excerpt(entry.key),
                )
                raise _doubt(refusal, "position", "text")
    return best


def _doubt(refusal: InputError, *keys: str) -> Doubt:
    return Doubt(*refusal.problems, ways=[{"key": key} for key in keys])


def _without_html(source: Source, entry: RawQuestion) -> None:
    from punchboard.reading.questions.html_text import from_html
    from punchboard.reading.questions.moodle import plain_text

    style, texts = source.options.markup or "", _texts(entry)
    question, *answers = (plain_text(source, text, style.replace("html", "")) for text in texts)
    entry.picture = picture_in(source, question, entry.place) or entry.picture
    entry.category = from_html(entry.category).text
    read = zip((question.text, *(with_picture(source, answer, entry.place) for answer in answers)), texts, strict=True)
    entry.question, entry.key, *others = (new if isinstance(new, Styled) else restyled(new, old) for new, old in read)
    entry.options, entry.wrong = others[: len(entry.options)], others[len(entry.options) :]


def as_written(entry: RawQuestion) -> Question:
    """The entry as a question, unchecked, with its key in place of the answer."""
    options = [entry.key, *entry.wrong] if any(entry.wrong) else entry.options
    right = (0,) if any(entry.wrong) and entry.key else entry.right
    picture = None if isinstance(entry.picture, str) else entry.picture
    answer = joined(entry.key, entry.answer_picture) if MARK.fullmatch(entry.answer_picture) else entry.key
    copies = int(entry.copies) if re.fullmatch(r"[1-9]\d{0,2}", entry.copies) else 1
    found = Question(entry.question, answer, entry.place, tuple(options), right, None, entry.category, picture, copies)
    return replace(found, marks=entry.marks, working=entry.working)


def _copies(text: str) -> int | None:
    found = re.fullmatch(r"[x×]?\s*(\d{1,9})(?:[.,]0+)?\s*[x×]?", text)
    return int(found[1]) if found else None


def _add(source: Source, entry: RawQuestion, mostly_unanswered: bool) -> None:
    place, subject, count = entry.place, entry.subject, sum(map(bool, entry.options))
    answered = entry.key or entry.right
    if not answered and (_NO_CARD.match(folded(entry.kind)) or "open" in folded(entry.kind)):
        return source.not_a_card(entry.kind, place, as_written(entry))
    if (copies := _copies(entry.copies) if entry.copies else 1) is None:
        return source.bad("bad-copies", place, as_written(entry), subject=subject, quote=excerpt(entry.copies))
    if copies > limits.PIECES:
        raise limits.too_big("copies", limits.PIECES, place)
    if not copies:
        source.leave_out("no-copies", replace(as_written(entry), copies=0))
        return source.warning("no-copies", place, subject=subject)
    picture = entry.picture if entry.picture not in ("", "-") else None
    if isinstance(picture, str):
        picture = find_picture(source, picture, place)
    question = Question(entry.question, entry.key, place, category=entry.category, picture=picture, copies=copies)
    if entry.marks is not None or entry.working:
        question = replace(question, marks=entry.marks, working=entry.working)
    if entry.answer_picture not in ("", "-"):
        shown = source.marks.picture(entry.answer_picture) or find_picture(source, entry.answer_picture, place)
        question = replace(question, answer_picture=shown)
    if entry.right:
        source.add(with_options(question, entry.options, entry.right))
    elif question.answer_picture and not (answered or count):
        source.add(question)
    elif not answered and count and "blank" in folded(entry.kind):  # its options are the spellings that count
        source.add(replace(question, answer=next(filter(None, entry.options))))
    elif not answered and source.options.answer_column == NONE:
        source.add(with_options(question, entry.options, ()))
    elif not answered:
        advice = phrase("mark-right-option" if count else "add-answer")
        advice = phrase("or-no-answer-column", first=advice) if mostly_unanswered else advice
        source.bad(
            "no-answer.question", place, as_written(entry), advice, subject=subject, quote=excerpt(entry.question)
        )
    elif count:
        source.bad("bad-key", place, as_written(entry), subject=subject, quote=excerpt(entry.key), options=count)
    elif any(entry.wrong):
        source.add(with_wrong_options(question, [entry.key], entry.wrong))
    elif entry.key in ("T", "F", "t", "f") and _TRUE_FALSE.match(folded(entry.kind)):
        source.add(with_truth(question, entry.key.upper() == "T"))
    else:
        source.add(with_answer(question, entry.key))
    return None
