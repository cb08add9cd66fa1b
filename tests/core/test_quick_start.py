"""The stand-ins that make a start quicker behave as what they stand for."""

import pickle
import sys
from dataclasses import field, replace

import pytest

from punchboard.core.imports import put_off
from punchboard.core.languages import reaches
from punchboard.core.patterns import pattern
from punchboard.core.records import changing_record, record


@record
class Tea:
    kind: str
    cups: int = 1
    note: str = field(default="", compare=False)

    def __post_init__(self):
        if self.cups < 1:
            raise ValueError(self.cups)


@record(kw_only=True)
class IcedTea(Tea):
    cubes: tuple[int, ...] = field(default_factory=tuple)


def test_a_record_is_a_value():
    with pytest.raises(ValueError):
        IcedTea("green", 0)
    tea = Tea("green", note="hot")
    assert repr(tea) == "Tea(kind='green', cups=1, note='hot')"
    assert len({tea, Tea("green"), pickle.loads(pickle.dumps(tea)), replace(tea, cups=2), IcedTea("green")}) == 3
    with pytest.raises(TypeError):
        IcedTea("green", 1, "", (2,))


def test_each_changing_record_gets_its_own_list_and_equals_only_itself():
    @changing_record
    class Tray:
        cups: list[Tea] = field(default_factory=list)

    one, other = Tray(), Tray()
    assert one != other
    one.cups.append(Tea("black"))
    assert other.cups == [] and Tray(one.cups).cups is one.cups


def test_a_pattern_is_compiled_when_it_is_used():
    broken = pattern("(")
    with pytest.raises(Exception, match="unterminated"):
        broken.search("")
    assert pattern("a+", 2).sub("-", "bAab") == "b-b"


@pytest.mark.parametrize("text", ["", "plain", "ёж", "a\u0dff", "a\u0e00", "—\u20e0", "\u20e1", "😀", "\ud800"])
def test_reaches_compares_the_last_character(text):
    for first in "\u0590\u0e00\u20e1":
        assert reaches(text, first) == (max(text, default="") >= first)


def test_an_import_that_is_put_off_happens_on_first_use(tmp_path, monkeypatch):
    (tmp_path / "pantry").mkdir()
    (tmp_path / "pantry/jam.py").write_text("JARS = 3")
    monkeypatch.syspath_prepend(tmp_path)
    with put_off("pantry.jam"):
        from pantry import jam
    assert "pantry.jam" not in sys.modules and not hasattr(sys.modules["pantry"], "jam")
    assert jam.JARS == 3


def test_a_named_function_loads_its_module_when_it_is_called_and_any_other_name_at_once(tmp_path, monkeypatch):
    (tmp_path / "kettle.py").write_text("LITRES = 2\nclass Lid: pass\ndef boil(cups, *, more): return cups + more")
    monkeypatch.syspath_prepend(tmp_path)
    with put_off("kettle", "boil", LITRES=2):
        from kettle import LITRES, boil
    assert "kettle" not in sys.modules and LITRES == 2
    assert boil(1, more=2) == 3
    del sys.modules["kettle"]
    with put_off("kettle", "boil"):
        from kettle import Lid
    assert Lid is sys.modules["kettle"].Lid


def test_a_module_that_is_loaded_stays():
    with put_off("pickle", "loads"):
        from pickle import loads
    assert loads is pickle.loads and sys.modules["pickle"] is pickle
