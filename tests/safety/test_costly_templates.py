"""A stranger's template cannot take the machine, and an honest one gives what it would give unconfined."""

import shutil
import sys
import time
from dataclasses import replace
from functools import cache

import psutil
import pytest

from punchboard import InputError
from punchboard.art import templates
from punchboard.art.library import ArtLibrary, art_library
from punchboard.art.svg import budget
from punchboard.art.templates import Templates
from punchboard.core import confined, limits
from punchboard.core.data import TEMPLATES
from punchboard.core.diagnostics import Problems
from punchboard.reading.labels import read_labels
from support.folders import GameFolder
from support.worker_jobs import crash_confined, deaf_to_the_timer

FOR_EVER = "{% for i in range(99999) %}{% for j in range(99999) %}{% endfor %}{% endfor %}"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it turns off, or relies on, a limit that only Linux has")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A game folder, and a process of its own for it."""
    process = cache(lambda: confined.Confined(limits.TEMPLATE_MEMORY))
    monkeypatch.setattr(templates, "_confined", process)
    yield GameFolder(tmp_path)
    process().close()


def write(folder, body, name="thing"):
    folder.write(f"templates/art/{name}.svg.j2", f'<svg viewBox="0 0 9 9">\n{body}\n</svg>')


def library(folder):
    return ArtLibrary("winter", {"ink": "#000000"}, 3, folder.path)


def refusal(folder, name="thing", art=None):
    with pytest.raises(InputError) as failure:
        (art or library(folder)).draw(name)
    (found,) = failure.value.diagnostics
    return found


@pytest.mark.parametrize(
    ("body", "case"),
    [
        ("{{ along([(1, 2)] * 50000, 0.5) }}", "time"),
        ("{{ 5|round(-99999999) }}", "time"),
        (FOR_EVER, "time"),
        ("{% for i in range(99999) %}{{ place('plain', 0, 0, 9, i=i) }}{% endfor %}", "time"),
        ("{% for i in range(99999) %}{% for j in range(99999) %}{{ '' }}{% endfor %}{% endfor %}", "time"),
        ('{{ "%02000000000d" % 1 }}', "memory"),
        ('{{ range(50000)|join("a" * 50000) }}', "memory"),
        ("{% autoescape 'x'.ljust(2000000000) and '%02000000000d' % 1 %}{% endautoescape %}", "memory"),
        ("{% set n = namespace(s='x') %}{% for i in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}", "memory"),
        ("{{ place('thing', 0, 0, 9, depth=depth|default(0) + 1) }}", "nested"),
        ("{{ '<g/>' | safe * 300000 }}", "output"),
    ],
)
def test_a_costly_template_is_refused_with_its_file(folder, monkeypatch, body, case):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.1 if case == "time" else 10)
    monkeypatch.setattr(limits, "EARNED_SECONDS", 0.1)
    write(folder, body)
    write(folder, "", "plain")
    found = refusal(folder)
    assert (found.code, found.values["case"]) == ("template", case)
    assert found.file == str(folder.path / "templates/art/thing.svg.j2")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<text>{{ "ab " * 3000000 }}</text>', "its texts have more than"),
        ('<path d="M0 0{{ "h1v1" * 2400000 }}"/>', "numbers and commands"),
        ('<path d="M0 0{{ "a9 9 0 1 1 1 1" * 70000 }}"/>', "numbers and commands"),
        ("<g id='a'>{{ '<g/>' | safe * 400 }}</g>{{ '<use href=\"#a\"/>' | safe * 400 }}", "elements"),
        ('{{ \'<path d="M0 0h9" stroke="red" stroke-dasharray="0.0001"/>\' | safe * 99 }}', "dashes"),
        ('<rect width="9" height="9" filter="{{ "blur(1) " * 999 }}"/>', "filters"),
        ("{{ place('long', 0, 0, 9) * 9000 }}", "shapes"),
    ],
)
def test_what_a_template_makes_is_held_to_the_limits_of_a_drawing(folder, body, cause):
    write(folder, body)
    write(folder, '<path d="M0 0{{ "h1" * 9000 }}"/>', "long")
    found = refusal(folder)
    assert cause in found.message and "limit" in found.message
    assert found.file == str(folder.path / "templates/art/thing.svg.j2")


def test_reading_what_is_slow_for_its_size_is_timed(folder, monkeypatch):
    monkeypatch.setattr(limits, "READING_SECONDS", 0.1)
    stops = "<linearGradient id='g'>{{ '<stop/>' | safe * 5000 }}</linearGradient>"
    write(folder, stops + """{{ '<circle r="1" fill="url(#g)"/>' | safe * 2000 }}""")
    assert "longer to read than its size allows" in refusal(folder).message


def test_reading_counts_towards_the_time_for_all_templates(folder, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATES_SECONDS", 0.05)
    write(folder, """{{ '<circle r="1"/>' | safe * 3000 }}""")
    assert refusal(folder).values["case"] == "time-in-all"


@pytest.mark.parametrize(
    "dot",
    [
        """{{ '<circle cx="%.2f" cy="%.2f" r="0.02"/>' | safe | format(i % 173 / 20, i // 173 / 20) }}""",
        pytest.param("{{ place('dot', i % 173 / 20, i // 173 / 20, 0.04) }}", marks=pytest.mark.slow),
    ],
    ids=["drawn", "placed"],
)
def test_a_short_template_may_loop_out_as_much_as_the_first_release_printed(folder, dot):
    write(folder, "{% for i in range(30000) %}" + dot + "{% endfor %}")
    write(folder, '<circle r="4"/>', "dot")
    art = library(folder)
    assert art._reader.shapes_in(art.draw("thing").items) == 30_000


def test_a_large_drawing_opens_whole_as_a_template_or_placed_or_linked_by_one(folder, monkeypatch):
    monkeypatch.setitem(budget._LIMITS, "too-many-path-parts", 1)
    shapes = '<path d="M0 0a9 9 0 1 1 1 1h1v1z"/>' * 500
    write(folder, shapes, "saved")
    write(folder, '{% include "art/saved.svg.j2" %}', "included")
    write(folder, "{{ place('file', 0, 0, 9) * 9 }}", "placed")
    write(folder, '<image href="../../art/file.svg"/>', "linked")
    folder.write("art/file.svg", f'<svg viewBox="0 0 9 9">{shapes}</svg>')
    for name, count in (("saved", 500), ("included", 500), ("placed", 4500), ("linked", 500)):
        art = library(folder)
        assert art._reader.shapes_in(art.draw(name).items) == count


@pytest.mark.parametrize(
    "body",
    [
        pytest.param('<p>{{ "ab " * 170000 }}</p>', id="text"),
        pytest.param("{{ '</chapter><chapter><p>a</p>' | safe * 200 }}", id="chapters"),
        pytest.param("{{ '<p>a</p>' | safe * 300 }}", id="pages"),
        pytest.param("{{ '<group/>' | safe * 40000 }}", id="elements"),
    ],
)
def test_a_booklet_that_is_costly_to_set_is_refused(copy_of, monkeypatch, body):
    monkeypatch.setattr(limits, "BOOKLET_PAGES", 2)
    game = copy_of("meerkat-burrow")
    game.write("templates/booklets/maze.xml.j2", f"<booklet><chapter>{body}</chapter></booklet>")
    with pytest.raises(InputError, match="limit") as failure:
        game.build()
    assert failure.value.diagnostics[0].file.endswith("maze.xml.j2")


def test_a_booklet_s_column_that_cannot_hold_its_text_is_refused(copy_of):
    game, cells = copy_of("meerkat-burrow"), "<td>wide</td>" * 90
    game.write(
        "templates/booklets/maze.xml.j2", f"<booklet><chapter><table><tr>{cells}</tr></table></chapter></booklet>"
    )
    with pytest.raises(InputError, match="“wide” is wider than its column"):
        game.build()


def test_a_drawing_with_too_much_text_is_told_so(folder):
    folder.write("art/thing.svg", f'<svg viewBox="0 0 9 9"><text>{"ab " * 40_000}</text></svg>')
    assert "its texts have more than 100,000 characters" in refusal(folder).message


def test_an_overflow_is_told_in_plain_words(folder):
    write(folder, "{{ 9 ** (9 ** 9) }}")
    assert refusal(folder).message == "the template fails: a number in it is too large"


@on_linux
def test_a_macro_is_named_with_its_line_and_nothing_waits_for_it_again(folder, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.1)
    folder.write("templates/art/patterns/_tile.svg.j2", f"\n\n{FOR_EVER}")
    found = refusal(folder, "patterns/dots")
    assert (found.file, found.line) == (str(folder.path / "templates/art/patterns/_tile.svg.j2"), 3)
    monkeypatch.setattr(templates, "_confined", None)
    assert refusal(folder, "patterns/rings") == found
    (folder.path / "templates/art/patterns/_tile.svg.j2").unlink()
    assert library(folder).draw("patterns/dots", colour="#ff0000")


def test_a_built_in_template_is_confined_if_a_stranger_chooses_its_values(folder):
    write(folder, "{% macro m() %}{% endmacro %}{{ place('patterns/dots', 0, 0, 9, colour='#f00', more=m) }}")
    art = library(folder)
    art.templates._runner = type("Runner", (), {"render": lambda *_: pytest.fail("it ran here")})()
    art.templates._own_files["art/thing.svg.j2"] = "thing"
    assert art.draw("thing")


def test_a_call_is_measured_with_its_parts_written_out(folder):
    write(folder, "{{ place('patterns/dots', 0, 0, 9, colour=[['x' * 100] * 100] * 100) }}")
    assert "hands place() more than 100,000 bytes" in refusal(folder).message


def test_templates_that_each_keep_their_limit_share_another(folder, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATES_SECONDS", 0.2)
    write(folder, "{% for i in range(99999) %}{% endfor %}")
    art = library(folder)
    with pytest.raises(InputError, match="with this one, the game's templates take"):
        for number in range(10_000):
            art.draw("thing", number=number)


@on_linux
def test_the_watch_alone_bounds_memory(folder, monkeypatch):
    """As on macOS."""
    monkeypatch.setattr(psutil.Process, "rlimit", lambda *_: None)
    monkeypatch.setattr(limits, "TEMPLATE_MEMORY", 20_000_000)
    write(
        folder,
        "{% set n = namespace(s=0) %}{% for i in range(300) %}{% set n.s = [n.s, i ~ 'x' * 999999] %}{% endfor %}",
    )
    found = refusal(folder)
    assert (found.values["case"], found.line) == ("memory", None)


@pytest.mark.parametrize(("job", "why"), [(deaf_to_the_timer, "time"), (crash_confined, "crash")])
def test_the_watch_alone_bounds_time_and_a_crash_is_told(job, why):
    """As on Windows."""
    with pytest.raises(limits.Stopped) as stopped:
        confined.Confined(limits.TEMPLATE_MEMORY).run(job, print, confined.Allowance(0.05))
    assert stopped.value.why == why


def test_waiting_is_not_counted_so_a_busy_machine_changes_nothing(folder, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.1)
    folder.write("templates/t.j2", "{{ wait() }} {{ wait() }} {{ 2 ** 3 }}")
    assert Templates(folder.path, {"wait": lambda: time.sleep(0.3) or "ok"}).render("t.j2", {}) == "ok ok 8.0"


def test_a_macro_can_be_handed_to_placed_art(folder):
    write(folder, '{% macro dot() %}<rect width="5" height="5"/>{% endmacro %}{{ place("inner", 0, 0, 9, draw=dot) }}')
    write(folder, "{{ draw() }}", "inner")
    art = library(folder)
    assert art._reader.shapes_in(art.draw("thing").items) == 1


@pytest.mark.parametrize("game", ["meerkat-burrow", "gift-tree"])
@pytest.mark.slow
def test_copies_need_no_process_and_changed_ones_need_one_for_the_same_bytes(copy_of, folder, monkeypatch, game):
    started, start = [], confined.start_worker
    monkeypatch.setattr(confined, "start_worker", lambda *flags: started.append(flags) or start(*flags))
    own = copy_of(game)
    for name in ("art", "booklets"):
        shutil.copytree(TEMPLATES / name, own.path / "templates" / name)
    before = [file.path.read_bytes() for file in own.build().files]
    assert not started
    for path in own.path.rglob("*.j2"):
        path.write_bytes(b"{# mine #}\n" + path.read_bytes())
    assert [file.path.read_bytes() for file in own.build().files] == before
    assert len(started) == 1


def test_an_unchanged_copy_needs_no_process(folder, monkeypatch):
    monkeypatch.setattr(templates, "_confined", None)
    for built_in, name in (("winter/card-back", "card-back"), ("_macros", "_macros")):
        text = (TEMPLATES / f"art/{built_in}.svg.j2").read_text(encoding="utf-8")
        folder.write(f"templates/art/{name}.svg.j2", text.replace("\n", "\r\n"))
    found = Templates(folder.path, {})
    assert found.render("art/_macros.svg.j2", {}).strip() == ""
    with pytest.raises(InputError, match="undefined"):
        found.render("art/card-back.svg.j2", {})


def test_a_message_cannot_multiply_what_a_template_hands_it():
    messages = read_labels("en")
    many = replace(messages.by_key["sheet.front"], forms=("{x}" * 1000,))
    with pytest.raises(InputError, match="characters in one text"):
        replace(messages, by_key={"many": many}).say("many", Problems(), x="x" * 90_000)


def test_a_run_that_makes_progress_goes_on_as_on_a_slow_computer(folder, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.2)
    monkeypatch.setattr(limits, "TEMPLATE_STEPS", 10**9)
    monkeypatch.setattr(limits, "TEMPLATE_PACE", 4000)
    monkeypatch.setattr(limits, "EARNED_SECONDS", 20)
    write(folder, "{% for i in range(200) %}{% for j in range(999) %}{{ loop.cycle('') }}{% endfor %}{% endfor %}done")
    assert "done" in Templates(folder.path, {}).render("art/thing.svg.j2", {})
    monkeypatch.setattr(limits, "TEMPLATE_STEPS", 0)
    with pytest.raises(InputError, match="time"):
        Templates(folder.path, {}).render("art/thing.svg.j2", {})


def test_a_little_progress_does_not_keep_an_idle_run_going(folder, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.2)
    write(folder, "{% for i in range(99999) %}{{ i }}{% for j in range(1200) %}{% endfor %}{% endfor %}")
    monkeypatch.setattr(limits, "TEMPLATE_PACE", 10**9)
    assert "more than 0.2 s" in refusal(folder).message


def test_a_board_may_place_art_with_other_values_on_each_space(folder, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.1)
    write(folder, "{% for n in range(200) %}{{ place('space', n / 25, 1, 1, n=n) }}{% endfor %}")
    write(folder, """{{ '<circle r="%d"/>' | safe | format(n + 1) * 20 }}""", "space")
    art = library(folder)
    assert art._reader.shapes_in(art.draw("thing").items) == 4000


def test_a_game_with_only_a_booklet_of_its_own_has_the_prepared_art(folder):
    folder.write("templates/booklets/maze.xml.j2", "<booklet/>")
    assert art_library("winter", {}, 3, folder.path) is art_library("winter", {}, 3)
