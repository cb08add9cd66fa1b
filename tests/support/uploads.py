"""Reads questions from bytes, with no file on the disk."""

from punchboard.reading.questions.files import read_or_doubt
from punchboard.reading.questions.source import Source


def read_upload(data, name, options, problems):
    return read_or_doubt(Source(name, data, None, options, problems))
