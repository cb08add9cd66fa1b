"""A versioned YAML file becomes a typed specification, or diagnostics with lines."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from punchboard.core.diagnostics import InputError, Place, Problem, Problems, closest, error
from punchboard.core.wording import Phrase, phrase
from punchboard.model.places import Keys, Places
from punchboard.model.spec import FORMAT
from punchboard.reading.expected import expected
from punchboard.reading.yaml_file import read_yaml

ModelT = TypeVar("ModelT", bound=BaseModel)


def read_versioned(path: Path, problems: Problems | None = None, newest: int = FORMAT) -> tuple[dict[str, Any], Places]:
    """The file's top-level mapping, once its `format` is known to be one that this release reads."""
    data, places = read_yaml(path, problems)
    if not isinstance(data, dict):
        raise InputError(error("bad-value.no-keys", places.of(), known=newest))
    written, known = str(data.get("format")), [str(number) for number in range(1, newest + 1)]
    if written.isdecimal() and written.lstrip("0") not in ("", *known):
        raise InputError(error("newer-format.file", places.of("format"), format=written, known=newest))
    if written not in known:
        raise InputError(error("missing-key.format", places.of("format"), known=newest))
    return {**data, "format": int(written)}, places


def validate(model: type[ModelT], data: object, places: Places) -> ModelT:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        raise InputError(*_problems(model, failure, places)) from None


def _problems(model: type[BaseModel], failure: ValidationError, places: Places) -> Iterator[Problem]:
    faults = failure.errors(include_url=False)
    absent = [fault["loc"] for fault in faults if fault["type"] == "missing" and isinstance(fault["loc"][-1], str)]
    unknown = [fault["loc"] for fault in faults if fault["type"] == "extra_forbidden"]
    meant = _misspelt(unknown, absent)
    explained = set(meant.values())
    holding = {fault["loc"][:length] for fault in faults for length in range(len(fault["loc"]))}
    for fault in faults:
        keys = tuple(key for key in fault["loc"] if key != "[key]")
        place, name = places.of(*keys), next((key for key in reversed(keys) if isinstance(key, str)), None)
        subject = phrase("whole-file") if name is None else phrase("yaml-key", name=name)
        if fault["type"] == "missing" and isinstance(keys[-1], str):
            if keys not in explained:
                yield error("missing-key.required", place, subject=subject, name=name)
        elif fault["type"] == "extra_forbidden":
            advice = phrase("did-you-mean", meant=meant[keys][-1]) if keys in meant else _key_advice(model, str(name))
            yield error("unknown-key", place, advice, subject=subject)
        elif fault["type"] != "too_short" or keys not in holding:  # else it is short because an entry is at fault
            yield _bad_value(fault, place, subject)


def _bad_value(fault: ErrorDetails, place: Place, subject: Phrase) -> Problem:
    value, advice = fault["input"], expected(fault)
    if fault["loc"][-1:] == ("[key]",):
        return error("bad-value.as-name", place, advice, subject=subject)
    if isinstance(value, str):
        return error("bad-value.text", place, advice, subject=subject, quote=value[:40])
    return error("bad-value.empty" if value is None else "bad-value.invalid", place, advice, subject=subject)


def _misspelt(unknown: Iterable[Keys], absent: Iterable[Keys]) -> dict[Keys, Keys]:
    """The missing key beside it that each unknown one was meant to be. The two are one fault."""
    beside = defaultdict(list)
    for keys in absent:
        beside[keys[:-1]].append(str(keys[-1]))
    guesses = ((keys, get_close_matches(str(keys[-1]).lower(), beside[keys[:-1]], 1, 0.7)) for keys in unknown)
    return {keys: (*keys[:-1], close[0]) for keys, close in guesses if close}


def _key_advice(model: type[BaseModel], name: str) -> Phrase:
    if name in _keys_of(model):
        return phrase("key-belongs-elsewhere")
    meant = closest(name.lower(), _keys_of(model))
    return phrase("did-you-mean", meant=meant) if meant else phrase("remove-key")


@cache
def _keys_of(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", {})}
