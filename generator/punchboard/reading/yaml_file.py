"""YAML as plain data, safely, with the line of every value."""

from pathlib import Path

import yaml

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problems, error
from punchboard.core.files import read_bytes
from punchboard.core.wording import phrase
from punchboard.model.places import Keys, Places
from punchboard.reading.text import decode
from punchboard.reading.yaml_faults import syntax_error

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"


def read_yaml(path: Path, problems: Problems | None = None) -> tuple[object, Places]:
    """Reads a YAML file. `problems` is told if its encoding had to be guessed.

    Every scalar stays the text that was typed, so `no`, `007` and `1:30` mean what the reader of the data wants.
    """
    return parse_yaml(decode(read_bytes(path, limits.YAML_BYTES), str(path), problems=problems), str(path))


def parse_yaml(text: str, file: str) -> tuple[object, Places]:
    try:
        _refuse_deep_nesting(text, file)
        root = yaml.compose(text, _LOADER)
    except yaml.YAMLError as cause:
        mark = getattr(cause, "problem_mark", None)
        if "nesting depth" in str(getattr(cause, "problem", "")):  # the library looks ahead, and has its own limit
            raise limits.too_big("nesting", limits.NESTING, Place(file, mark and mark.line + 1)) from None
        raise InputError(syntax_error(cause, text, file)) from None
    lines: dict[Keys, int] = {}
    return (None if root is None else _plain(root, (), file, lines)), Places(file, lines)


def _refuse_deep_nesting(text: str, file: str) -> None:
    """Refuses a file that is too deep or too long before it is composed, which recurses in C and would crash."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, _LOADER)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.NESTING:
            line = event.start_mark.line + 1 if event.start_mark else None
            raise limits.too_big("nesting", limits.NESTING, Place(file, line))
        if count > 2 * limits.YAML_VALUES:
            raise limits.too_big("values", limits.YAML_VALUES, Place(file))


def _plain(node: yaml.Node, keys: Keys, file: str, lines: dict[Keys, int]) -> object:
    place = Place(file, lines.setdefault(keys, node.start_mark.line + 1))
    if len(keys) > limits.NESTING:
        raise limits.too_big("alias-nesting", limits.NESTING, place)
    if len(lines) > limits.YAML_VALUES:
        raise limits.too_big("aliased-values", limits.YAML_VALUES, place)
    if not node.tag.startswith("tag:yaml.org,2002:") or "python" in node.tag:
        raise InputError(error("yaml-syntax.tag", place, tag=node.tag))
    if isinstance(node, yaml.ScalarNode):
        return None if node.tag == _NULL else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(child, (*keys, index), file, lines) for index, child in enumerate(node.value)]
    merged: dict[str, object] = {}
    own: dict[str, object] = {}
    for key, child in node.value:
        at = Place(file, key.start_mark.line + 1)
        if not isinstance(key, yaml.ScalarNode):
            raise InputError(error("yaml-syntax.key", at))
        if key.value in own:
            subject, other = phrase("yaml-key", name=key.value), Place(file, lines[(*keys, key.value)])
            raise InputError(error("duplicate-key.in-yaml", at, subject=subject, other=other))
        lines[(*keys, key.value)] = key.start_mark.line + 1
        value = _plain(child, (*keys, key.value), file, lines)
        if key.tag == _MERGE and isinstance(value, dict):
            merged |= value
        else:
            own[key.value] = value
    return merged | own
