"""Tells what each column of a table is on a card. Its cells decide, and its heading only breaks a tie."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean

from punchboard.components.renderer.columns import NOTHING
from punchboard.model.records import COPIES, ID, NUMBER, Records, comparable, number_in

MOST_TYPES = 12
_MOST_BADGES = 10
_YES = {"yes", "y", "x", "true", "ja", "wahr", "да", "истина", "oui", "vrai", "sí", "si", "sim", "tak", "✓", "✔"}
_HEADINGS = {
    "title": "name title titel kartenname cardname nom titre nombre título nome titolo naam "
    "nazwa название имя 名前 名称",
    "type": "type typ kind category kategorie suit faction fraktion class klasse element colour color farbe "
    "tipo catégorie categoría couleur тип вид масть фракция класс категория цвет 種類 类型",
    "text": "text rules rule effect effekt ability description beschreibung regel wirkung texte effet texto efecto "
    "descripción текст эффект описание свойство 効果 效果",
    "flavour": "flavour flavor flavortext flavourtext quote lore story snark zitat stimmungstext fluff ambiance "
    "citation cita цитата легенда художественный",
    "answer": "answer antwort lösung réponse respuesta ответ",
    "notes": "notes comment comments todo notizen kommentar commentaire comentarios заметки комментарий",
    "code": "id no nr number nummer code номер код №",
    "count": "count num amount anzahl menge количество кол-во cantidad quantité",
    "back": "back rückseite dos reverso рубашка",
}


@dataclass(frozen=True)
class Column:
    key: str
    heading: str
    cells: tuple[str, ...]
    """Those that hold something."""
    is_full: bool

    @cached_property
    def values(self) -> list[str]:
        """Each once, as it was first spelled."""
        spellings = {comparable(cell): cell for cell in reversed(self.cells)}
        return [spellings[key] for key in dict.fromkeys(map(comparable, self.cells))]

    @cached_property
    def lengths(self) -> list[int]:
        """In letters: an icon is two, as is a Chinese or Japanese sign."""
        return [len(re.sub(r":\w[\w-]*:|[\u2e80-\ud7ff]", "mm", cell)) for cell in self.cells]

    @property
    def has_words(self) -> bool:
        return any(re.search(r"[^\W\d_]{2}", re.sub(r":\w[\w-]*:", "", cell)) for cell in self.values)

    @property
    def numbers(self) -> list[float]:
        """Empty unless every cell is a number."""
        numbers = [number for cell in self.cells if (number := number_in(cell)) is not None]
        return numbers if len(numbers) == len(self.cells) else []

    @property
    def is_unique(self) -> bool:
        return self.is_full and len(self.values) == len(self.cells)

    @property
    def is_tick(self) -> bool:
        return {*map(comparable, self.values)} <= _YES | NOTHING and not self.is_nothing

    @property
    def is_nothing(self) -> bool:
        return {*map(comparable, self.values)} <= NOTHING

    @property
    def is_colour(self) -> bool:
        return all(re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", cell) for cell in self.values)

    @property
    def label(self) -> str:
        """What a card calls it."""
        words = self.heading.replace("_", " ").strip()
        return words[:1].upper() + words[1:]

    @property
    def named(self) -> str:
        """What an object's name calls it. Braces keep its own "@" from starting a command."""
        return f"{{{self.heading}}}" if self.heading.startswith("@") else self.heading

    def is_only_called(self, role: str) -> bool:
        return self.key in _HEADINGS[role].split()

    def is_called(self, role: str) -> bool:
        return not set(re.findall(r"[^\W\d_]+|№", self.key)).isdisjoint(_HEADINGS[role].split())


@dataclass
class Roles:
    title: Column | None = None
    type: Column | None = None
    picture: Column | None = None
    back: Column | None = None
    code: Column | None = None
    flavour: Column | None = None
    texts: list[Column] = field(default_factory=list)
    details: list[Column] = field(default_factory=list)
    """Short words, each on a line with its heading."""
    badges: list[Column] = field(default_factory=list)
    symbols: list[Column] = field(default_factory=list)
    """Those of the badges that name a picture."""
    tags: list[Column] = field(default_factory=list)
    """Those that say yes or no. Only their headings are shown."""
    left_out: dict[str, str] = field(default_factory=dict)
    """Why, by heading."""

    @property
    def worded(self) -> list[Column]:
        """Those that an edition translates."""
        shown = (self.title, self.type, *self.texts, *self.details, self.flavour)
        return [column for column in shown if column and column.has_words]


def columns_of(records: Records) -> list[Column]:
    """Lists the columns that hold something."""
    found = []
    for key, heading in records.columns.items():
        cells = tuple(filter(None, (row.values[key] for row in records.rows)))
        if cells and key != NUMBER:
            found.append(Column(key, " ".join(heading.split()), cells, len(cells) == len(records.rows)))
    return found


def roles_of(columns: Iterable[Column], pictured: Collection[str], unusable: dict[str, str]) -> Roles:
    """Decides what each column is on a first layout.

    `pictured` are the keys of the columns that name pictures, and `unusable` says why others cannot be shown.
    """
    roles, rest = Roles(), list[Column]()
    for column in (column for column in columns if column.key not in COPIES):
        if why := unusable.get(column.key) or _why_not(column):
            roles.left_out[column.heading] = why
        elif column.key == ID:
            roles.code = column
        else:
            rest.append(column)

    def take(candidates: Iterable[Column], called: str = "") -> Column | None:
        ranked = sorted(candidates, key=lambda column: bool(called) and not column.is_called(called))
        if ranked:
            rest.remove(ranked[0])
        return next(iter(ranked), None)

    roles.back = take(each for each in rest if each.key in pictured and each.is_full and each.is_called("back"))
    roles.code = roles.code or take(filter(_is_code, rest))
    roles.title = take((each for each in rest if _is_title(each, each.key in pictured)), "title")
    kinds = (each for each in rest if _is_type(each) and (each.key not in pictured or each.is_called("type")))
    roles.type = take(sorted(kinds, key=lambda column: not column.is_full), "type")
    pictures = sorted((each for each in rest if each.key in pictured), key=lambda column: -len(column.values))
    most = len(pictures[0].values) if pictures else 0
    is_by_title = roles.title and roles.title.key in pictured and len(roles.title.values) > most
    roles.picture = roles.title if is_by_title else take(pictures)
    prose = [each for each in rest if each.key not in pictured and _is_prose(each)]
    roles.flavour = take(each for each in prose if each.is_called("flavour")) or take(filter(_is_quoted, prose[1:]))
    for column in rest:
        is_small = column.key in pictured or column.is_colour or _is_small(column)
        if column in prose:
            roles.texts.append(column)
        elif column.is_tick and len(column.heading) <= 24:
            roles.tags.append(column)
        elif column.is_tick:
            roles.details.append(column)
        elif is_small and len(roles.badges) < _MOST_BADGES and len(column.heading) <= 24:
            roles.badges.append(column)
            roles.symbols += [column] * (column.key in pictured)
        else:
            roles.details.append(column)
    return roles


def _why_not(column: Column) -> str:
    if re.search(r"[{}]|[\s,;]@", column.heading) or len(column.heading) > 100:
        return "a layout cannot name it; give it a short heading without braces or “@”"
    if column.is_nothing:
        return "it says “no” in every row"
    if all(re.match(r"\w{2,}://\S+$", cell) for cell in column.values):
        return "it holds web addresses, and nothing is fetched"
    return "it looks like your own notes" if column.is_only_called("notes") else ""


def _is_code(column: Column) -> bool:
    is_counting = len(column.cells) > 9 and column.numbers == list(range(1, len(column.cells) + 1))
    is_coded = all(re.fullmatch(r"[^\W\d]*[-_ ]?\d+\w?", cell) for cell in column.values)
    is_named = column.is_called("code") or (len(column.cells) > 4 and min(column.lengths) > 3 and column.has_words)
    return column.is_unique and max(column.lengths) <= 12 and (is_counting or (is_coded and is_named))


def _is_title(column: Column, is_pictured: bool) -> bool:
    if is_pictured and any(re.search(r"\.\w{3,4}$", cell) for cell in column.values):
        return False
    if column.is_called("title"):
        return max(column.lengths) <= 70
    is_varied = column.is_full and len(column.values) > 0.6 * len(column.cells)
    is_short = max(column.lengths) <= 45 and mean(column.lengths) <= 26 and not _are_sentences(column)
    is_other = any(map(column.is_called, ("type", "text", "flavour", "answer"))) or column.is_tick or column.is_colour
    return is_varied and is_short and column.has_words and not is_other


def _is_type(column: Column) -> bool:
    """Its values stand in the names of objects, and so must be plain."""
    count = len(column.values)
    is_few = column.is_called("type") or (1 < count <= 0.6 * len(column.cells) and column.has_words)
    is_plain = not any(re.search(r"[{}@\n\\]|\sor\s", cell) for cell in column.values)
    is_other = column.is_tick or column.is_colour or _are_sentences(column) or column.is_called("text")
    return is_few and count <= MOST_TYPES and max(column.lengths) <= 28 and is_plain and not is_other


def _is_small(column: Column) -> bool:
    with_digits = sum(any(map(str.isdigit, cell)) for cell in column.cells) * 2 > len(column.cells)
    return max(column.lengths) <= (6 if with_digits or not column.has_words else 2)


def _are_sentences(column: Column) -> bool:
    return sum(bool(re.search(r"\s.*[.?。؟]\W?$", cell)) for cell in column.cells) * 2 > len(column.cells)


def _is_prose(column: Column) -> bool:
    is_named = column.has_words and (column.is_called("text") or column.is_called("flavour"))
    return is_named or max(column.lengths) > 44 or mean(column.lengths) > 26 or _are_sentences(column)


def _is_quoted(column: Column) -> bool:
    return sum(cell[0] in "\"“„«「'" for cell in column.cells) * 2 > len(column.cells)
