"""The page's words are whole in each language."""

import re
from pathlib import Path

import pytest

from punchboard.authoring.table.questions import TABLE
from punchboard.core.data import built_in_games
from punchboard.core.diagnostics import Diagnostic, Place, Problems, did_you_mean, error
from punchboard.core.plurals import plurals_of
from punchboard.core.wording import english
from punchboard.core.words import card_subject
from punchboard.jobs.load import load
from punchboard.jobs.starter import examples
from punchboard.model.messages import PLACEHOLDER
from punchboard.reading.messages import read_catalogue, read_messages
from punchboard.studio.problems import _for_the_page, shown
from punchboard.studio.texts import LANGUAGES, STUDIO, texts
from support.wording import placeholders

ONLY_ON_THE_COMMAND_LINE = {
    # The studio writes no output folder and no report, and takes no profile.
    *("folder-in-use", "old-file", "folder-exists", "build-stopped", "no-report", "bad-profile"),
    # It has neither `diff` nor `translate`.
    *("not-built", "file-exists", "not-an-export", "wrong-game", "wrong-language", "unknown-text"),
    *("unreadable-cell", "unknown-status", "guessed-translation", "newer-translation"),
}
"""Every other code can be met: "My game" runs all checks on a folder, and the other pages read any file."""
COUNTS = ("rows", "least", "used", "most", "limit", "excess")


def catalogue(lang):
    return read_catalogue(STUDIO / f"texts/{lang}.po", lang, Problems())


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_every_message_is_translated_with_its_placeholders_and_plural_forms(lang):
    source, own = catalogue("en"), catalogue(lang)
    assert own.keys() == source.keys()
    for key, message in own.items():
        assert len(message.forms) == (plurals_of(lang).count if source[key].plural else 1), key
        for form in message.forms:
            assert form and set(PLACEHOLDER.findall(form)) == set(PLACEHOLDER.findall(source[key].forms[0])), key


def test_the_scripts_ask_only_for_messages_that_exist():
    scripts = "".join(path.read_text(encoding="utf-8") for path in STUDIO.rglob("*.js"))
    keys = {
        *re.findall(r'\bt\("([\w.-]+)"', scripts),
        *(f"problem.{c}" for c in re.findall(r'refusal\("([\w-]+)"', scripts)),
    }
    assert len(keys) > 30 and keys <= texts("en").keys()


@pytest.mark.parametrize(("wish", "lang"), [("de-AT,en;q=0.5", "de"), ("it,ru;q=0.8", "ru"), ("it", "en")])
@pytest.mark.parametrize("page", ["/", "/cards", "/printer"])
def test_a_page_follows_the_browser_s_language(client, page, wish, lang):
    html = client.get(page, headers={"Accept-Language": wish}).text.partition('id="page-data"')[0]
    assert f'<html lang="{lang}">' in html and texts(lang)["cards"][0] in html


def test_the_page_is_in_every_language_of_the_games():
    assert set(LANGUAGES) == {lang for game in built_in_games() for lang in load(game).languages}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_page_and_setting_has_its_words_and_its_direction(client, lang):
    for page in ("/own", "/activities", "/cards"):  # a key that is missing is a fault of the page
        html = client.get(f"{page}?language={lang}")
        assert html.status_code == 200 and (f'lang="{lang}" dir="rtl">' in html.text[:60]) == (lang == "ar")


@pytest.mark.parametrize("page", ["/cards", "/printer", "/activities", "/own"])
def test_a_choice_is_shown_by_its_message(client, page):
    lists = re.findall(r'(?s)<select name="(\w+)">(.*?)</select>', client.get(f"{page}?language=ru").text)
    offered = [(name, *each) for name, html in lists for each in re.findall(r'value="([\w-]+)"[^>]*>([^<]*)', html)]
    worded = [
        (texts("ru")[key][0], label) for name, value, label in offered if (key := f"{name}.{value}") in texts("ru")
    ]
    assert worded and all(text == label for text, label in worded)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_examples_and_an_exported_table_are_read_in_each_language(client, fill, lang):
    rows = client.post(f"/api/import?examples=1&language={lang}").json["rows"]
    assert [len(row["options"]) for row in rows] == [0, 4, 2, 0, 0, 3] and not any(row["remark"] for row in rows)
    assert all(row["category"] for row in rows) and examples(lang).stem == lang
    fill(rows := [*rows[:-1], rows[-1] | {"copies": 2, "marks": 3, "ruling": "squares", "lines": 4}])
    again = client.post("/api/import?name=a.xlsx", data=client.post(f"/api/download/table?language={lang}").data).json
    assert [row | {"id": 0} for row in again["rows"]] == [row | {"id": 0} for row in rows]


def documented_codes():
    """tests/core/test_wording.py holds these to be all that the source can raise."""
    manual = (Path(__file__).parents[2] / "docs/diagnostics.md").read_text(encoding="utf-8")
    return set(re.findall(r"(?m)^\| `([\w-]+)` \| (?:error|warning|either) ", manual))


def what_to_add(codes):
    """Tells whoever has added a diagnostic what the studio needs for it, if anything."""
    worded = {key.split(".")[1] for key in texts("en") if re.fullmatch(r"problem(-unquoted)?\.[\w-]+", key)}
    entries = "".join(
        f'\nmsgid "problem.{code}"\nmsgstr "What is wrong. What to do."\n'
        for code in sorted(codes - worded - ONLY_ON_THE_COMMAND_LINE)
    )
    return entries and (
        f"Add this to templates/studio/texts/LANG.po, in each of {', '.join(LANGUAGES)}:\n{entries}\n"
        "One or two plain sentences for the whole code will do, with no placeholder, flag or command: the page adds "
        "the file, the line and the names. A further case of a code needs nothing. If no page can meet the code, "
        "put it in ONLY_ON_THE_COMMAND_LINE in tests/studio/test_texts.py instead."
    )


def test_every_diagnostic_that_a_parent_or_teacher_can_meet_has_plain_words():
    if lacking := what_to_add(documented_codes()):
        pytest.fail(lacking, pytrace=False)
    assert documented_codes() > ONLY_ON_THE_COMMAND_LINE
    assert 'msgid "problem.brand-new"' in what_to_add({"brand-new"})


def test_advice_on_the_table_s_controls_is_not_given_where_there_is_no_table():
    english_texts = {key: forms[0] for key, forms in texts("en").items()}
    controls = "|".join((english_texts["columns"], english_texts["cards.choices"], "under the card"))
    pointing = {key for key, text in english_texts.items() if key.startswith("problem.") and re.search(controls, text)}
    assert pointing and [key for key in pointing if f"{key}.on-own" not in english_texts] == []


@pytest.mark.parametrize(
    ("problem", "facts"),
    [
        (
            error("card-count", None, deck="tales", expected=9, found=0),
            {"names": ["tales"], "expected": [9], "found": [0]},
        ),
        (
            error("unknown-name.deck", None, did_you_mean("tals", ["tales"]), name="tals"),
            {"names": ["tals"], "meant": ["tales"]},
        ),
        (
            error("duplicate-id.card", None, subject=card_subject("a"), other=Place("x/c.csv", 4)),
            {"names": ["a"], "other": ["c.csv:4"]},
        ),
        (error("unsound-activity.same-versions", None, other=1, number=2), {}),
    ],
)
def test_a_problem_brings_its_names_and_figures_without_english(problem, facts):
    assert shown([problem])[0]["facts"] == facts and all(f"fact.{name}" in texts("en") for name in facts)


def test_a_wording_asks_for_no_value_that_one_of_its_cases_lacks():
    """Otherwise the page would only say that something needs a look."""
    wordings, codes, lacking = english(), documented_codes(), []
    for key in (key for key in wordings if not key.endswith("/hint") and key.partition(".")[0] in codes):
        names = placeholders(wordings[key] + wordings.get(f"{key}/hint", wordings.get(f"{key.split('.')[0]}/hint", "")))
        values = {
            name: Place(TABLE, 1)._asdict() if name == "other" else 5 if name in COUNTS else "a" for name in names
        }
        code, _, case = key.partition(".")
        page = _for_the_page(Diagnostic("error", code, "", None, None, "", values | {"case": case}), ())
        own = [texts("en").get(f"problem.{page['code']}{end}") for end in (f".{page['values'].get('case')}", "")]
        can_fill = any(set(PLACEHOLDER.findall(forms[0])) <= page["values"].keys() for forms in own if forms)
        if any(own) and not can_fill and f"problem-unquoted.{page['code']}" not in texts("en"):
            lacking.append(key)
    assert lacking == [], "give each case the values of `problem.CODE`, or add `problem-unquoted.CODE` without them"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_first_sheet_is_listed_under_its_printed_title(lang):
    printed = read_messages(lang, None, Problems()).say("start.title", Problems()).text
    assert texts(lang)["kit.start-here"] == (printed,)
