"""`simulate` as a user calls it: the table, the JSON, the trace, the report, and the Python function."""

import json
import re

import pytest
from typer.testing import CliRunner

import punchboard
from punchboard.cli.main import app
from punchboard.core.data import CONTENT
from punchboard.core.diagnostics import Problems
from punchboard.jobs.simulate import set_up
from punchboard.play.events import COMMON_EVENTS
from punchboard.play.simulator import trace
from punchboard.reading.messages import read_catalogue
from punchboard.reports.simulation.document import heat
from support.printed import Pdf

TREE, BURROW = "gift-tree", "meerkat-burrow"


def run(game, *flags, status=0):
    result = CliRunner().invoke(app, ["simulate", str(game), *map(str, flags)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def figures(game, *flags):
    return json.loads(run(game, "--games", 50, "--json", *flags).stdout)


@pytest.mark.parametrize("game", [TREE, BURROW])
def test_json_table_and_python_give_the_same_figures(game):
    data = figures(game, "--players", 3, "--seed", 4)
    assert data["games"] == data["finished"] == 50
    assert data["turns"]["p5"] < data["turns"]["median"] < data["turns"]["p95"]
    assert sum(data["wins_by_seat"]) == pytest.approx(1)
    assert list(data["wins_by_hole"]) == ([] if game == TREE else ["A1", "E1", "A5", "E5"])
    found = punchboard.simulate(game, players=3, games=50, seed=4)
    assert (found.details, found.turns, list(found.wins_by_seat)) == (data, data["turns"], data["wins_by_seat"])
    table = run(game, "--games", 50, "--players", 3, "--seed", 4).stdout
    lines = [" ".join(line.split()) for line in table.splitlines()]
    assert "turns {mean:.1f} {p5} {median} {p95}".format(**data["turns"]) in lines
    for seat, (share, (low, high)) in enumerate(zip(data["wins_by_seat"], data["wins_by_seat_intervals"], strict=True)):
        assert low < share < high
        assert f"{seat + 1} {100 * share:.1f} % {100 * low:.1f} to {100 * high:.1f} %" in lines
    assert all(f"{name} {count:.2f}" in lines for name, count in data["rules"].items())


def test_every_flag_reaches_the_table():
    flags = "--variant mini --players 5 --presents-each 2 --mini-prizes 7 --right-answers 1 --little-ones 1"
    data = figures(TREE, *flags.split())
    assert (data["events"]["open-present"], data["events"]["open-prize"] + data["events"]["deal-prize"]) == (10, 7)
    assert "wrong-answer" not in data["events"]
    assert data["rules"]["give-present"] == 0
    assert data["decks"]["little"]["draws"] > 0
    long, short = (figures(TREE, "--variant", "no-presents", *flag)["turns"] for flag in ([], ["--short-game"]))
    assert short["median"] < long["p5"]
    assert figures(BURROW, "--tiles", 8)["turns"]["median"] > figures(BURROW)["turns"]["p95"]


@pytest.mark.parametrize(
    ("game", "flags", "cause"),
    [
        (TREE, "--variant whte-elephant", "did you mean “white-elephant”"),
        (TREE, "--games 0", "from 1 to 1,000,000"),
        (TREE, "--right-answers nan", "from 0 to 1"),
        (TREE, "--trace --json", "leave out --json"),
        (TREE, "--report game.yaml", "must end in .pdf"),
        (TREE, "--trace --lang all", "name one edition"),
        (TREE, "--lang tlh", "no “tlh” edition"),
        (BURROW, "--players 5", "from 2 to 4"),
        (BURROW, "--mini-prizes 3", "no setting for mini prizes"),
        ("chess", "", "neither a folder nor a built-in game"),
    ],
)
def test_a_wrong_call_exits_2_with_its_cause(game, flags, cause):
    result = run(game, *flags.split(), status=2)
    assert cause in result.stderr
    assert not result.stdout


@pytest.mark.parametrize(("settings", "cause"), [({"tile": 4}, "“tiles”"), ({"players": "4"}, "type str")])
def test_a_wrong_setting_in_python_is_a_usage_error(settings, cause):
    with pytest.raises(punchboard.UsageError, match=cause):
        punchboard.simulate(BURROW, **settings)


def test_a_game_with_errors_is_not_played(copy_of):
    game = copy_of(TREE)
    line = game.edit("game.yaml", "deck: tales", "deck: tails")
    assert f"game.yaml:{line}" in run(game.path, status=1).stderr


def test_games_that_do_not_end_are_said_so_in_every_form(copy_of, tmp_path):
    game = copy_of(BURROW)
    game.edit("game.yaml", r"die: .*", "die: [0, 0, 0, 0, 0, 1]")
    game.edit("game.yaml", r"tiles: .*", "tiles: [80, 80]")
    game.edit("game.yaml", r"tiles_per_colour: 8\n.*", "tiles_per_colour: 80\n  copies_of_each_friend: 20")
    result = run(game.path, "--games", 2, "--json", "--report", tmp_path / "r.pdf")
    assert json.loads(result.stdout)["turns"]["median"] is None
    assert "2 of the games got stuck" in result.stderr
    assert "of 2 games ended" in Pdf(tmp_path / "r.pdf").text(1)
    assert "0 of 2 games ended" in run(game.path, "--games", 2).stdout
    assert run(game.path, "--trace").stdout.endswith("is given up.\n")


def test_a_game_for_points_alone_answers_to_the_name_points():
    pond = CONTENT.parent / "examples/skating-pond"
    assert figures(pond, "--variant", "points") == figures(pond)


@pytest.mark.parametrize("game", [TREE, BURROW])
def test_the_trace_tells_the_first_simulated_game(game):
    story, data = run(game, "--trace", "--seed", 9).stdout, figures(game, "--games", 1, "--seed", 9)
    assert len(re.findall(r"(?m)^Turn \d+: player \d$", story)) == data["turns"]["median"]
    assert story.endswith(f"Player {data['wins_by_seat'].index(1) + 1} wins!\n")
    rolls = [event.n for event in trace(set_up(game, {"seed": 9})).events if event.kind == "roll"]
    assert [int(roll) for roll in re.findall(r"rolls (\d)\.", story)] == rolls


@pytest.mark.parametrize("lang", ["de", "ru"])
def test_every_way_of_playing_is_told_in_the_editions_language(lang):
    ways = [(BURROW, "standard"), *((TREE, variant) for variant in punchboard.load(TREE).spec.variant_names)]
    for game, variant in ways:
        story = run(game, "--trace", "--lang", lang, "--variant", variant).stdout
        assert ("Zug 10: Person" if lang == "de" else "Ход 10: игрок") in story
        assert not re.search(r"[Pp]layer|None|[{}\u00ad]", story)


@pytest.mark.parametrize("lang", ["en", "de", "ru"])
def test_every_event_has_its_words(lang):
    keys = read_catalogue(CONTENT / "common" / lang / "trace.po", lang, Problems())
    for game, family in ((TREE, "track"), (BURROW, "maze")):
        told = {kind.told_as or name for name, kind in set_up(game, {}).events.items() if kind.told_as is not None}
        assert {f"trace.{name}" if name in COMMON_EVENTS else f"trace.{family}.{name}" for name in told} <= set(keys)


def test_an_event_is_one_line_whatever_breaks_its_words_have(copy_of):
    game = copy_of(BURROW)
    game.edit("en/messages.po", 'msgstr "Mouse"', r'msgstr "Field\\nmou' + '\u00adse"')
    assert ": Field mouse." in run(game.path, "--trace").stdout


@pytest.mark.parametrize(("game", "title", "pages"), [(TREE, "Ёлка подарков", 2), (BURROW, "Нора сурикатов", 3)])
def test_the_report_shows_each_figure_and_each_space_in_its_heat(game, title, pages, tmp_path):
    data = figures(game, "--report", tmp_path / "r.pdf", "--lang", "ru", "--paper", "letter")
    pdf = Pdf(tmp_path / "r.pdf")
    assert pdf.size() == (215.9, 279.4)
    assert title in pdf.text(1)
    assert all(f"{100 * share:.1f}" in pdf.text(1) for share in data["wins_by_seat"])
    assert all(f"{name} {count:.2f}" in pdf.text() for name, count in data["rules"].items() if count)
    areas = [[space["per_game"] for space in spaces] for spaces in data["spaces"].values()]
    most, maps = max(map(max, areas)), [areas[0] + areas[1]] if game == TREE else areas
    assert len(pdf.pages) >= pages
    for page, visits in zip(pdf.pages[-len(maps) :], maps, strict=True):
        assert title in pdf.text(page)
        areas_of = {colour: count for count, colour in pdf.image(page, 50).getcolors(1 << 20)}
        for count in visits:
            assert f"{count:.1f}" in pdf.text(page)
            assert areas_of.get(heat(count / most), 0) > 150


def test_the_same_report_has_the_same_bytes(tmp_path):
    for name in "ab":
        figures(BURROW, "--report", tmp_path / f"{name}.pdf")
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


def test_hotter_is_darker_so_the_map_reads_in_grey():
    lightness = [heat(step / 20).luminance for step in range(21)]
    assert lightness == sorted(set(lightness), reverse=True)
