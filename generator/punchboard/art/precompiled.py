"""Built-in templates are compiled when the package is built, as compiling is a third of a kit's time.

Each is found by its source, and by all that its code depends on. So one that was edited since, or another Python or
Jinja2, only means that it is compiled as it is needed.
"""

import marshal
import sys
import zlib
from functools import cache
from pathlib import Path
from types import CodeType

import jinja2

from punchboard.art import sandbox
from punchboard.core.data import TEMPLATES

FILE = TEMPLATES / ".compiled"


def compile_all() -> bytes:
    """The contents of FILE."""
    environment, codes = sandbox.Sandbox(), {}
    for path in sorted([*TEMPLATES.glob("art/**/*.j2"), *TEMPLATES.glob("booklets/*.j2")]):
        source, name = path.read_bytes().decode("utf-8-sig"), path.relative_to(TEMPLATES).as_posix()
        codes[name] = zlib.crc32(source.encode()), marshal.dumps(environment.compile(source, name, name))
    return _signature() + marshal.dumps(codes)


def precompiled(source: str, name: str, file: str) -> CodeType | None:
    checksum, data = _codes().get(name, (None, b""))
    if checksum != zlib.crc32(source.encode()):
        return None
    code: CodeType = marshal.loads(data)
    return code.replace(co_filename=file)


def _signature() -> bytes:
    settings = zlib.crc32(Path(sandbox.__file__).read_bytes())
    return f"{sys.implementation.cache_tag} {jinja2.__version__} {settings}\n".encode()


@cache
def _codes() -> dict[str, tuple[int, bytes]]:
    data, signature = FILE.read_bytes() if FILE.is_file() else b"", _signature()
    return dict(marshal.loads(data[len(signature) :])) if data.startswith(signature) else {}
