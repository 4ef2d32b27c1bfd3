import pytest

from harness import Project


@pytest.fixture(scope="module")
def module_project(tmp_path_factory):
    """For one run that several tests look at."""
    return Project(tmp_path_factory.mktemp("project"))
