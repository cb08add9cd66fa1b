from pathlib import Path

import pytest

from support.references import differences, renew

STORED = Path(__file__).with_name("pictures")


@pytest.fixture
def assert_as_stored(request, tmp_path):
    def compare(name, pictures):
        if request.config.getoption("--renew-references"):
            renew(pictures, STORED / name, tmp_path / "differences")
        faults = differences(pictures, STORED / name, tmp_path / "differences")
        assert not faults, "\n".join([*faults, "If that is meant, run: make references"])

    return compare
