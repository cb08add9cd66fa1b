"""Hands a file to the browser."""

import io
import json
import re

from flask import Response, send_file


def file_name(suffix: str, *parts: str) -> str:
    """Names a download by the words of its parts, in any script."""
    return "-".join(re.findall(r"\w+", " ".join(part[:60] for part in parts))) + suffix


def attachment(data: bytes, name: str, **notes: object) -> Response:
    """`notes` are what the page says beside the file's name. They must be short, as they travel in a header."""
    response = send_file(io.BytesIO(data), as_attachment=True, download_name=name)
    if notes:
        response.headers["Punchboard-Notes"] = json.dumps(notes)
    return response
