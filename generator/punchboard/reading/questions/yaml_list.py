"""Questions in YAML."""

from punchboard.core import limits
from punchboard.reading.questions.records import read_records
from punchboard.reading.questions.source import Source
from punchboard.reading.yaml_file import parse_yaml


def read(source: Source) -> None:
    if len(source.data) > limits.YAML_BYTES:
        raise limits.too_big("bytes", limits.YAML_BYTES, source.at())
    data, places = parse_yaml(source.text, source.file)
    read_records(source, data, lambda keys, _: places.of(*keys))
