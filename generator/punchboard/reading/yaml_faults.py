"""Finds the line and the slip behind a YAML error, which the parser often notices only further on."""

import re

import yaml

from punchboard.core.diagnostics import Place, Problem, error
from punchboard.core.wording import Phrase, phrase

_SLIPS = (
    (r"^ *\t", phrase("indent-with-spaces")),
    (r"^\s*\u00a0|:\u00a0", phrase("replace-no-break-spaces")),
    (r"^\s*```", phrase("remove-code-fence")),
    (r":\s+#[0-9a-fA-F]{3,8}\b", phrase("quote-colour")),
    (r"^\s*-\s+[|+]", phrase("quote-maze-lines")),
    (r"^\s*[\w-]+:[^\s]", phrase("space-after-colon")),
    (r"^\s*-?\{", phrase("dash-before-entry")),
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
    slips = ((index, advice) for index in suspects if (advice := _slip(lines[index])))
    index, advice = next(slips, (suspects[0] if suspects else None, None))
    key = "yaml-syntax.out-of-line" if advice is None and "mapping values" in problem else "yaml-syntax"
    return error(key, Place(file, None if index is None else index + 1), advice, cause=problem)


def _slip(line: str) -> Phrase | None:
    if advice := next((advice for pattern, advice in _SLIPS if re.search(pattern, line[:500])), None):
        return advice
    if line.count('"') % 2:
        return phrase("close-quote")
    for opening, closing in ("[]", "{}"):
        if line.count(opening) != line.count(closing):
            return phrase("close-bracket", opening=opening, closing=closing)
    return None
