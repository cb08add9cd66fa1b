"""Each rule passes a finished file, and fails one that has been doctored to break it."""

import io
import subprocess
import sys
from dataclasses import replace

import pikepdf
import pytest
from pikepdf import Dictionary, Name

from punchboard.targets.press.preflight import queue
from punchboard.targets.press.preflight.rules import RULES, preflight
from punchboard.targets.press.preflight.survey import Demands

DEMANDS = Demands(3, 3, 300, 300, ("die-cut", "crease"), "die-cut", die_gap=6, smallest_piece=8, page_multiple=2)


@pytest.fixture(scope="module")
def tokens(printed):
    """Both sides of a punchboard, with text and die lines. The first token's centre is 24 mm from the top left."""
    return (printed("gift-tree", "en", target="press", text_plate=True).folder / "tokens.pdf").read_bytes()


def paint(operators):
    """Adds to the first page, in millimetres from its top left."""

    def doctor(pdf):
        page = pdf.pages[0]
        start = f"q 2.834646 0 0 -2.834646 0 {page.MediaBox[3]} cm "
        page.contents_add(pdf.make_stream(f"{start}{operators} Q".encode()))

    return doctor


def write(ink, x=24, y=24):
    """The first glyph of the tokens' font."""
    return paint(f"{ink} BT .35 0 0 -.35 {x} {y} Tm /F0 10 Tf <0001> Tj ET")


def cut(x, y, side):
    return paint(f"/Overprint gs /S0 CS 1 SCN {x} {y} m {x + side} {y} l {x + side} {y + side} l {x} {y + side} l h S")


def image(space, pixel, side=0.05, **entries):
    def doctor(pdf):
        about = {"Subtype": Name.Image, "Width": 1, "Height": 1, "BitsPerComponent": 8, "ColorSpace": Name(space)}
        pdf.pages[0].Resources.XObject.Added = pdf.make_stream(pixel, **about, **entries)
        paint(f"{side} 0 0 {side} 9 9 cm /Added Do")(pdf)

    return doctor


def in_a_form(operators):
    def doctor(pdf):
        form = pdf.make_stream(operators.encode(), Subtype=Name.Form, BBox=[0, 0, 9, 9])
        pdf.pages[0].Resources.XObject.Added = form
        paint("/Added Do")(pdf)

    return doctor


def state(**entries):
    return lambda pdf: setattr(pdf.pages[0].Resources.ExtGState, "Added", Dictionary(**entries))


def page(**entries):
    return lambda pdf: [setattr(pdf.pages[0].obj, key, value) for key, value in entries.items()]


def unembed(pdf):
    del pdf.pages[0].Resources.Font.F0.DescendantFonts[0].FontDescriptor.FontFile2


def rename_spot(pdf):
    pdf.pages[0].Resources.ColorSpace.Gold = [
        Name.Separation,
        Name.Gold,
        *list(pdf.pages[0].Resources.ColorSpace.S0)[2:],
    ]
    paint("/Overprint gs /Gold cs 1 scn 9 9 1 1 re f")(pdf)


def narrow_bleed(pdf):
    pdf.pages[1].BleedBox[0] = 3


DOCTORED = [
    ("version", "PDF/X-4", lambda pdf: setattr(pdf.docinfo, "GTS_PDFXVersion", "PDF/X-4")),
    ("metadata", "no Title", lambda pdf: delattr(pdf.docinfo, "Title")),
    ("metadata", "trapped", lambda pdf: setattr(pdf.docinfo, "Trapped", Name.Unknown)),
    ("output-intent", "0 output intents", lambda pdf: delattr(pdf.Root, "OutputIntents")),
    ("output-intent", "profile", lambda pdf: pdf.Root.OutputIntents[0].DestOutputProfile.write(b"mntrRGB " * 9)),
    ("fonts", "not embedded", unembed),
    ("transparency", "see-through", state(ca=0.5)),
    ("transparency", "blend mode", state(BM=Name.Multiply)),
    ("transparency", "soft mask", state(SMask=Dictionary(S=Name.Luminosity))),
    ("transparency", "group", page(Group=Dictionary(S=Name.Transparency))),
    ("extras", "annotations", page(Annots=[Dictionary(Subtype=Name.Link)])),
    ("extras", "transfer curve", state(TR=Name.Identity)),
    ("extras", "layers", lambda pdf: setattr(pdf.Root, "OCProperties", Dictionary())),
    ("page-count", "1 pages", lambda pdf: pdf.pages.remove(p=2)),
    ("page-boxes", "no art box", page(ArtBox=[9, 9, 99, 99])),
    ("page-boxes", "within each other", page(BleedBox=[-9, -9, 2000, 2000])),
    ("bleed", "page 2 has less than 3 mm", narrow_bleed),
    ("filled-bleed", "white edge", paint("0 0 0 0 k 0 0 40 40 re f 0 1 1 0 k 13 13 22 22 re f")),
    ("safe-margin", "within 3 mm", write("/Overprint gs 0 0 0 1 k", 3.5, 170)),
    ("safe-margin", "within 3 mm", write("/Overprint gs 0 0 0 1 k", 10, 25)),
    ("die-lines", "under 8 mm", cut(20, 165, 5)),
    ("die-lines", "of its edge", cut(5, 165, 10)),
    ("die-lines", "apart", cut(20, 150, 10)),
    ("colour-spaces", "DeviceRGB", paint("1 0 0 rg 9 9 1 1 re f")),
    ("colour-spaces", "DeviceRGB", in_a_form("1 0 0 RG 0 0 1 1 re S")),
    ("colour-spaces", "DeviceRGB data", image("/DeviceRGB", b"abc")),
    ("total-ink", "320%", paint(".8 .8 .8 .8 k 9 9 1 1 re f")),
    ("total-ink", "400%", in_a_form("1 1 1 1 k 0 0 1 1 re f")),
    ("total-ink", "400%", image("/DeviceCMYK", b"\xff" * 4)),
    ("total-ink", "320%", paint("1 1 .2 0 k 9 9 2 2 re f q /Overprint gs 0 0 0 1 k 9 9 1 1 re f Q")),
    ("black-text", "several inks", write("/Overprint gs .6 .4 .4 1 k")),
    ("black-text", "does not overprint", write("0 0 0 1 k")),
    ("text-contrast", "contrast of 1", write("0 0 .2 0 k", 20, 24)),
    ("white-overprint", "vanish", paint("/Overprint gs 0 0 0 0 k 9 9 1 1 re f")),
    ("spot-colours", "cuts a hole", paint("/S0 cs 1 scn 9 9 1 1 re f")),
    ("spot-colours", "“Gold”", rename_spot),
    ("resolution", "25 dpi", image("/DeviceCMYK", b"\x10" * 4, side=1)),
]


def failures(data, demands=DEMANDS):
    found = preflight("tokens.pdf", data, demands).faults
    return {rule: " ".join(map(str, faults)) for rule, faults in found.items() if faults}


def doctored(data, doctor, **saving):
    with pikepdf.open(io.BytesIO(data)) as pdf:
        doctor(pdf)
        pdf.save(saved := io.BytesIO(), **saving)
    return saved.getvalue()


def test_a_file_that_was_only_saved_again_passes(tokens):
    assert failures(doctored(tokens, paint(""))) == {}


def test_every_rule_is_made_to_fire():
    assert {rule for rule, *_ in DOCTORED} == {rule.id for rule in RULES}


@pytest.mark.parametrize(("rule", "said", "doctor"), DOCTORED, ids=[f"{rule}: {said}" for rule, said, _ in DOCTORED])
def test_a_doctored_file_fails_that_rule_alone(tokens, rule, said, doctor):
    found = failures(doctored(tokens, doctor))
    assert list(found) == [rule]
    assert said in found[rule]


def test_a_file_of_a_later_version_fails(tokens):
    assert failures(doctored(tokens, paint(""), min_version="1.7")) == {"version": "it is PDF 1.7"}


def test_an_encrypted_file_passes_no_rule(tokens):
    found = failures(doctored(tokens, paint(""), encryption=pikepdf.Encryption(owner="secret")))
    assert all("encrypted" in found[rule.id] for rule in RULES)


def test_a_punchboard_without_a_die_line_fails(tokens):
    assert failures(tokens, replace(DEMANDS, cut_plate="crease")) == {"die-lines": "there is no die line"}


def test_a_page_that_repeats_another_within_a_smaller_trim_is_measured_again(tokens):
    with pikepdf.open(io.BytesIO(tokens)) as pdf:
        for _ in range(2):
            pdf.pages.append(pdf.pages[0])
        pdf.pages[3].TrimBox = [9, 9, 90, 90]
        pdf.save(changed := io.BytesIO())
    (fault,) = preflight("tokens.pdf", changed.getvalue(), DEMANDS).faults["safe-margin"]
    assert fault.values["page"] == 4


def test_a_form_paints_with_the_ink_of_its_caller(tokens):
    def doctor(pdf):
        in_a_form("0 0 1 1 re S")(pdf)
        paint("1 1 1 1 K /Added Do")(pdf)

    assert "400%" in failures(doctored(tokens, doctor))["total-ink"]


@pytest.mark.parametrize("cores", [1, 2])
def test_files_get_the_same_verdicts_in_their_order_whichever_process_judges_them(tokens, monkeypatch, cores):
    monkeypatch.setattr(queue, "cores", lambda: cores)
    files, steps = {"a.pdf": doctored(tokens, unembed), "b.pdf": doctored(tokens, narrow_bleed)}, []
    with (waiting := queue.Queue()).with_workers():
        for name, data in files.items():
            waiting.add(name, data, DEMANDS)
        if cores > 1:
            next(iter(waiting._waiting.values())).result()  # so that a worker has judged one
        verdicts = waiting.verdicts(steps.append)
    assert verdicts == [preflight(name, data, DEMANDS) for name, data in files.items()]
    assert sorted(steps)[0].startswith("preflight of a.pdf") and len(steps) == 2


def test_the_largest_file_is_judged_first(tokens):
    waiting, steps = queue.Queue(), []
    waiting.add("small.pdf", tokens, DEMANDS)
    waiting.add("large.pdf", tokens + b"\n", DEMANDS)
    assert [verdict.file for verdict in waiting.verdicts(steps.append)] == ["small.pdf", "large.pdf"]
    assert steps == ["preflight of large.pdf, 0 of 2 files done", "preflight of small.pdf, 1 of 2 files done"]


def test_a_worker_of_the_preflight_loads_nothing_that_draws():
    script = f"import sys, {queue.__name__}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"reportlab", "uharfbuzz", "pydantic", "punchboard.components"} & {*loaded}
