"""Finds the line and the slip behind a YAML error, which the parser often notices only further on."""

import re

import yaml

from punchboard.core.diagnostics import Place, Problem, error

GENERAL_HINT = 'line it up with its neighbours, using spaces, and put quotes round text that holds ":" or "#"'
_SLIPS = (
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"^\s*\u00a0|:\u00a0", "replace its no-break spaces, which come from copying a page, with plain ones"),
    (r"^\s*```", "remove this line, which only marks code in a document"),
    (r":\s+#[0-9a-fA-F]{3,8}\b", 'put the colour in quotes, as in "#f986b8": a bare # starts a comment'),
    (r"^\s*-\s+[|+]", "put each line of a maze in quotes"),
    (r"^\s*[\w-]+:[^\s]", "put a space after the colon"),
    (r"^\s*-?\{", "start each entry of a list with a dash and a space"),
)


def syntax_error(cause: yaml.YAMLError, text: str, file: str) -> Problem:
    problem = getattr(cause, "problem", None) or getattr(cause, "reason", "")
    mark, context = getattr(cause, "problem_mark", None), str(getattr(cause, "context", ""))
    lines = text.split("\n")
    marks = [mark] if mark else []
    if re.search("flow (mapping|sequence)|simple key|quoted scalar", context):
        marks.insert(0, getattr(cause, "context_mark", None))  # where what is not finished began
    suspects = [each.line for each in marks if each and each.line < len(lines)]
    if "mapping values" in problem and mark and mark.line:
        suspects.append(mark.line - 1)  # the parser took that line for the start of a text
    slips = ((index, hint) for index in suspects if (hint := _slip(lines[index])))
    index, hint = next(slips, (suspects[0] if suspects else None, GENERAL_HINT))
    if hint == GENERAL_HINT and "mapping values" in problem:
        hint = f"{hint}; the line above may be the one that is out of line"
    place = Place(file, None if index is None else index + 1)
    return error("yaml-syntax", f"this is not valid YAML: {problem}", place, hint)


def _slip(line: str) -> str | None:
    if hint := next((hint for pattern, hint in _SLIPS if re.search(pattern, line[:500])), None):
        return hint
    if line.count('"') % 2:
        return "close the quote that opens on this line"
    for opening, closing in ("[]", "{}"):
        if line.count(opening) != line.count(closing):
            return f"give each {opening} its {closing}"
    return None
