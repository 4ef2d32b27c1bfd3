import subprocess

import pytest
from recording_support import Person


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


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
