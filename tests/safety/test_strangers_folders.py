"""A game folder from a stranger reads and writes nothing but its own files and its output."""

import pytest

import punchboard

SECRET = "a private line"


@pytest.fixture
def game(copy_of, tmp_path):
    (tmp_path / "private.txt").write_text(SECRET)
    return copy_of("meerkat-burrow")


def refusals(game):
    found = game.errors()
    assert SECRET not in str(found)
    assert not (game.path.parent / "out").exists()
    return {error.code for error in found}


@pytest.mark.parametrize("call", ["parse_file('{}')", "parse_raw('{}', allow_pickle=true)", "model_dump()"])
@pytest.mark.sampled
def test_a_template_cannot_use_the_models_library(game, tmp_path, call):
    source = "<booklet>{{ game." + call.format(tmp_path / "private.txt") + " }}</booklet>"
    game.write("templates/booklets/maze.xml.j2", source)
    (found,) = game.errors()
    assert "unsafe" in found.message


@pytest.mark.parametrize("name", ["game.yaml", "en/messages.po", "art/pictures/mouse.svg", "templates/art/die.svg.j2"])
def test_a_link_out_of_the_folder_is_not_followed(game, tmp_path, name):
    link = game.path / name
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(tmp_path / "private.txt")
    assert "outside-folder" in refusals(game)


@pytest.mark.parametrize(
    ("svg", "code"),
    [
        ('<svg viewBox="0 0 9 9"><image href="../../../private.txt"/></svg>', "outside-folder"),
        ('<svg viewBox="0 0 9 9"><use href="../../../private.txt#a"/></svg>', "bad-art"),
        ('<!DOCTYPE svg [<!ENTITY x SYSTEM "../../../private.txt">]><svg viewBox="0 0 9 9">&x;</svg>', "bad-art"),
    ],
)
def test_an_svg_refers_to_no_file_outside_the_folder(game, svg, code):
    game.write("art/pictures/mouse.svg", svg)
    assert refusals(game) == {code}


def test_art_cannot_multiply_without_end(game):
    nested = "{% for i in range(10) %}{{ place('pictures/mouse', i, 0, 9, depth=depth|default(0) + 1) }}{% endfor %}"
    body = "{% if depth|default(0) < 12 %}" + nested + '{% else %}<circle r="1"/>{% endif %}'
    game.write("templates/art/pictures/mouse.svg.j2", f'<svg viewBox="0 0 9 9">{body}</svg>')
    assert refusals(game) == {"limit"}


@pytest.mark.parametrize(
    ("pattern", "line"),
    [
        ("^id: .*", "id: ../elsewhere"),
        ("^id: .*", 'id: "fine\\\\n"'),
        ("^theme: .*", "theme: ../.."),
        ("^source_language: .*", "source_language: ../en"),
        ("picture: mouse", "picture: ../../private"),
    ],
)
def test_no_name_steers_a_path(game, pattern, line):
    game.edit("game.yaml", pattern, line)
    assert refusals(game) == {"bad-value"}


def test_yaml_makes_no_python_objects(game):
    game.edit("game.yaml", "^id: .*", "id: !!python/object/apply:os.getcwd []")
    assert refusals(game) == {"yaml-syntax"}


def test_a_language_is_never_a_path(game):
    with pytest.raises(punchboard.UsageError):
        game.build("../en")
