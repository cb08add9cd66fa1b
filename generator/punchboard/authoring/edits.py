"""Changes values in a YAML file and messages in a PO file, and keeps all else in them, comments too."""

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, ClassVar, cast

import yaml
from babel.messages.pofile import escape

from punchboard.core.diagnostics import InputError
from punchboard.reading.text import decode, unix_lines
from punchboard.reading.yaml_file import parse_yaml

Data = dict[str, Any]

_ENTRY = r'(?m)^((?:#.*\n)*)msgid\s+"{}"\s*\nmsgstr\s+".*".*\n(?:[ \t]*".*\n)*'


class _AsTyped(yaml.SafeDumper):
    """Dumps YAML with few quotes.

    Our reader keeps every scalar as text, so only what it would take for nothing needs quotes.
    """

    yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        first: [resolver for resolver in resolvers if resolver[0].endswith(":null")]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }


def flow(value: object) -> str:
    """A value as one line of YAML."""
    listed = yaml.dump(
        [value], Dumper=_AsTyped, default_flow_style=True, sort_keys=False, allow_unicode=True, width=sys.maxsize
    )
    return listed.strip()[1:-1]


def edited_yaml(source: bytes, file: str, change: Callable[[Data], None]) -> bytes:
    """Returns a YAML file with changed values.

    `change` alters the file's data in place. A file too intricate to patch, as with aliases, is written afresh.
    """
    text = unix_lines(decode(source, file)).rstrip("\n") + "\n"
    old, new = (cast(Data, parse_yaml(text, file)[0]) for _ in range(2))
    change(new)
    patched = text
    with suppress(InputError, KeyError):
        root = cast(yaml.MappingNode, yaml.compose(text, yaml.SafeLoader))
        for start, end, replacement in sorted(_patches(text, root, old, new), reverse=True):
            patched = patched[:start] + replacement + patched[end:]
        if parse_yaml(patched, file)[0] == new:
            return patched.encode()
    return yaml.dump(new, Dumper=_AsTyped, default_flow_style=None, sort_keys=False, allow_unicode=True).encode()


def _patches(text: str, node: yaml.MappingNode, old: Data, new: Data) -> Iterator[tuple[int, int, str]]:
    if node.flow_style:
        yield node.start_mark.index, node.end_mark.index, flow(new)
        return
    for key, value in node.value:
        name, end = key.value, _end(value)
        if name not in new:
            yield text.rfind("\n", 0, key.start_mark.index) + 1, text.find("\n", end) + 1, ""
        elif isinstance(value, yaml.MappingNode) and isinstance(new[name], dict) and old[name] != new[name]:
            yield from _patches(text, value, old[name], new[name])
        elif old[name] != new[name]:
            yield key.end_mark.index, end, f": {flow(new[name])}"
    if added := [name for name in new if name not in old]:
        end, indent = text.find("\n", _end(node)) + 1, " " * node.start_mark.column
        yield end, end, "".join(f"{indent}{name}: {flow(new[name])}\n" for name in added)


def _end(node: yaml.Node) -> int:
    """Where a node's last value ends. A block's own end lies past the comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.index)


def edited_messages(source: bytes, file: str, lang: str, texts: Mapping[str, str], drop: str = "") -> bytes:
    """Removes the messages whose key matches the pattern `drop`, then sets `texts`, which are plain text."""
    text = unix_lines(decode(source, file, lang)).rstrip("\n") + "\n"
    if drop:
        text = re.sub(_ENTRY.format(f"(?:{drop})") + r"\n?", "", text).rstrip("\n") + "\n"
    for key, words in texts.items():
        literal = words.replace("{", "{{").replace("}", "}}")
        entry = f'msgid "{key}"\nmsgstr {escape(literal)}\n'
        found = re.search(_ENTRY.format(re.escape(key)), text)
        text = text[: found.end(1)] + entry + text[found.end() :] if found else f"{text}\n{entry}"
    return text.encode()
