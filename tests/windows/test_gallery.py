"""Every role and sentence of the Widgets gallery passes on both of Qt's platforms."""

import pytest

from probe.galleries import GALLERIES, HERE, count_of_tests


@pytest.mark.parametrize("flags", [("-j", 2), ("--headed",)], ids=["offscreen", "windows"])
def test_the_gallery_passes(project, flags):
    result = project.uit("run", HERE / "widgets", "--timeout", "20s", *flags, "--", GALLERIES["widgets"], status=0, timeout=800)
    assert result.stdout.endswith(f"\n{count_of_tests(HERE / 'widgets')} passed, 0 failed\n")
