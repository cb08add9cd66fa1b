"""A versioned YAML file becomes a typed specification, or diagnostics with lines."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from punchboard.core.diagnostics import InputError, Problem, did_you_mean, error
from punchboard.model.places import Keys, Places
from punchboard.model.spec import FORMAT
from punchboard.reading.expected import expected
from punchboard.reading.yaml_file import read_yaml

ModelT = TypeVar("ModelT", bound=BaseModel)


def read_versioned(path: Path) -> tuple[dict[str, Any], Places]:
    """The file's top-level mapping, once its `format` is known to be one that this release reads."""
    data, places = read_yaml(path)
    if not isinstance(data, dict):
        hint = f"start it with “format: {FORMAT}”, and write one “key: value” a line"
        raise InputError(error("bad-value", "the file holds no keys", places.of(), hint))
    written = str(data.get("format"))
    if written.isdecimal() and written.lstrip("0") not in ("", str(FORMAT)):
        message = f"the file is in format {written}, and this release reads format {FORMAT}"
        raise InputError(error("newer-format", message, places.of("format"), "install a newer punchboard"))
    if written != str(FORMAT):
        message, hint = "the file does not state its format", f"write “format: {FORMAT}”"
        raise InputError(error("missing-key", message, places.of("format"), hint))
    return {**data, "format": FORMAT}, places


def validate(model: type[ModelT], data: object, places: Places) -> ModelT:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        raise InputError(*_diagnostics(model, failure, places)) from None


def _diagnostics(model: type[BaseModel], failure: ValidationError, places: Places) -> Iterator[Problem]:
    faults = failure.errors(include_url=False)
    absent = [fault["loc"] for fault in faults if fault["type"] == "missing" and isinstance(fault["loc"][-1], str)]
    unknown = [fault["loc"] for fault in faults if fault["type"] == "extra_forbidden"]
    meant = _misspelt(unknown, absent)
    explained = set(meant.values())
    holding = {fault["loc"][:length] for fault in faults for length in range(len(fault["loc"]))}
    for fault in faults:
        keys = tuple(key for key in fault["loc"] if key != "[key]")
        place, name = places.of(*keys), next((key for key in reversed(keys) if isinstance(key, str)), "the file")
        if fault["type"] == "missing" and isinstance(keys[-1], str):
            if keys not in explained:
                yield error("missing-key", f"“{name}” is missing", place, f"add “{name}: ...” here")
        elif fault["type"] == "extra_forbidden":
            hint = f"did you mean “{meant[keys][-1]}”?" if keys in meant else _key_hint(model, name)
            yield error("unknown-key", f"“{name}” is not a key here", place, hint)
        elif fault["type"] != "too_short" or keys not in holding:  # else it is short because an entry is at fault
            yield error("bad-value", f"“{name}” {_refused(fault)}", place, expected(fault))


def _refused(fault: ErrorDetails) -> str:
    if fault["loc"][-1:] == ("[key]",):
        return "cannot be a name here"
    if fault["input"] is None:
        return "has no value"
    return f"cannot be “{fault['input'][:40]}”" if isinstance(fault["input"], str) else "is not valid"


def _misspelt(unknown: Iterable[Keys], absent: Iterable[Keys]) -> dict[Keys, Keys]:
    """The missing key beside it that each unknown one was meant to be. The two are one fault."""
    beside = defaultdict(list)
    for keys in absent:
        beside[keys[:-1]].append(str(keys[-1]))
    guesses = ((keys, get_close_matches(str(keys[-1]).lower(), beside[keys[:-1]], 1, 0.7)) for keys in unknown)
    return {keys: (*keys[:-1], close[0]) for keys, close in guesses if close}


def _key_hint(model: type[BaseModel], name: str) -> str:
    if name in _keys_of(model):
        return "it belongs elsewhere; check its indentation, or remove it"
    guess = str(did_you_mean(name.lower(), _keys_of(model)))
    return guess if guess.startswith("did") else "remove it, or check its indentation"


@cache
def _keys_of(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", {})}
