import pytest
from recording_support import Person


@pytest.fixture
def record(project, display):
    people = []

    def start(output, *flags):
        people.append(Person(project, display, output, *flags))
        return people[-1]

    yield start
    for person in people:
        person.process.terminate()
        person.process.wait(60)
