"""scripts/seeded-bugs is too slow for the suite, but its bugs must go on fitting the sources."""

from bugs import BUGS, REASONS
from planting import patched_sources


def test_each_bug_has_its_place():
    sources = patched_sources()
    for number, bug in enumerate(BUGS, 1):
        assert f"= {number})".encode() in sources[bug.file] and bug.kind in REASONS
