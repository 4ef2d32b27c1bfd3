import pytest

from debugging.counting import set_up


@pytest.fixture
def counting(project):
    return set_up(project)
