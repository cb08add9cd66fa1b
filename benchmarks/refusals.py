"""Makes a file just past each limit, and prints how quickly and in how much memory it is refused: refusals.py"""

import io
import multiprocessing
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from measure import PUNCHBOARD, measure

ROOT = Path(__file__).parent.parent
HEADER = "Question,Answer\n"
ART = "game/templates/art/pictures/mouse.svg.j2"
FOR_EVER = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def workbook(rows: int, text: str = "x") -> bytes:
    row = f'<row><c t="inlineStr"><is><t>{text}</t></is></c><c><v>1</v></c></row>'
    sheet = f'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{row * rows}'
    data = io.BytesIO()
    with (
        zipfile.ZipFile(ROOT / "tests/samples/decks/kahoot.xlsx") as old,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, f"{sheet}</sheetData></worksheet>" if "sheets/sheet1" in name else old.read(name))
    return data.getvalue()


def picture() -> bytes:
    from PIL import Image

    Image.new("1", (9000, 9000)).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def template(source: str) -> Callable[[], str]:
    return lambda: f'<svg viewBox="0 0 9 9">{source}</svg>'


# What is too large, and the file that has it. A name under game/ is part of a game's folder.
CASES: dict[str, tuple[str, Callable[[], str | bytes]]] = {
    "file size": ("a.csv", lambda: HEADER + "x" * 21_000_000),
    "rows, CSV": ("a.csv", lambda: HEADER + "Why?,So\n" * 2_000_000),
    "rows, xlsx": ("a.xlsx", lambda: workbook(60_000)),
    "questions, GIFT": ("a.gift", lambda: "Why? {=So}\n\n" * 60_000),
    "questions, Aiken": ("a.txt", lambda: "Why?\nA. So\nB. No\nANSWER: A\n" * 60_000),
    "cell length": ("a.csv", lambda: HEADER + "x" * 5_000_000 + ",a\n"),
    "columns": ("a.csv", lambda: HEADER + "x," * 5_000_000),
    "nesting, JSON": ("a.json", lambda: "[" * 100_000),
    "nesting, XML": ("a.xml", lambda: "<quiz>" + "<a>" * 100_000),
    "nesting, YAML": ("game/game.yaml", lambda: "a: " + "[" * 100_000),
    "YAML aliases": ("game/game.yaml", lambda: ALIASES),
    "YAML values": ("game/game.yaml", lambda: "a: [" + "1," * 1_900_000 + "]"),
    "unpacked workbook": ("a.xlsx", lambda: workbook(30_000, "x" * 4000)),
    "image pixels": ("game/art/pictures/mouse.png", picture),
    "cards": ("a.csv", lambda: "Question,Answer,Copies\n" + "Why?,So,9000\n" * 9),
    "SVG elements": ("game/art/pictures/mouse.svg", template('<circle r="1"/>' * 1_000_000)),
    "SVG text": ("game/art/pictures/mouse.svg", template(f"<text>{'ab ' * 3_000_000}</text>")),
    "template, loops": (ART, template(FOR_EVER)),
    "template, writing": (ART, template(FOR_EVER.replace("{% endfor", "{{ b }}{% endfor", 1))),
    "template, idling": (ART, template(FOR_EVER.replace("{% for b in range(99999)", "{{ a }}{% for b in range(999)"))),
    "template, a helper": (ART, template("{{ along([(1, 2)] * 50000, 0.5) }}")),
    "template, rounding": (ART, template("{{ 5|round(-99999999) }}")),
    "template, formatting": (ART, template('{{ "%02000000000d" % 1 }}')),
    "template, joining": (ART, template('{{ range(50000)|join("a" * 50000) }}')),
    "template's text": (ART, template('<text>{{ "ab " * 3000000 }}</text>')),
    "template's lines": (ART, template('<path d="M0 0{{ "h1v1" * 2400000 }}"/>')),
    "template's arcs": (ART, template('<path d="M0 0{{ "a9 9 0 1 1 1 1" * 600000 }}"/>')),
    "template's shapes": (ART, template("""{{ '<rect width="1" height="1"/>'|safe * 300000 }}""")),
    "booklet, loops": ("game/templates/booklets/maze.xml.j2", lambda: FOR_EVER),
    "booklet's elements": (
        "game/templates/booklets/maze.xml.j2",
        lambda: "<booklet><chapter>{% for a in range(40000) %}<p>a</p>{% endfor %}</chapter></booklet>",
    ),
    "booklet's text": (
        "game/templates/booklets/maze.xml.j2",
        lambda: '<booklet><chapter><p>{{ "ab " * 170000 }}</p></chapter></booklet>',
    ),
}


def write(case: str, folder: Path) -> None:
    name, make = CASES[case]
    shutil.copytree(ROOT / "content/meerkat-burrow", folder / "game")
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    data = make()
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)


def main() -> None:
    print("| Past the limit | Time | Peak memory | Message |\n" + "|---" * 4 + "|")
    for case, (name, _) in CASES.items():
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            # Apart, because a child's peak memory starts at its parent's.
            writer = multiprocessing.Process(target=write, args=(case, folder))
            writer.start()
            writer.join()
            call = ("build", folder / "game") if name.startswith("game/") else ("deck", folder / name)
            cost = measure(PUNCHBOARD, *call, "--out", folder / "out")
        if cost.status != 1 or Path(name).name not in cost.errors or "limit" not in cost.errors:
            sys.exit(f"{case} was not refused with its file and its limit:\n{cost.errors}")
        message = next(line for line in cost.errors.splitlines() if line.startswith("error"))
        print(f"| {case} | {cost.seconds:.1f} s | {cost.megabytes:.0f} MB | {message} |", flush=True)


if __name__ == "__main__":
    main()
