"""The tarball and the .deb, used from outside the checkout. scripts/check-installing covers apt and FetchContent."""

import json
import os
import re
import shutil
import subprocess

import pytest

from harness import BUILD, ROOT, run
from running.support import ORDER_DESK, quoted

TITLES = ["a, b", "a", "a*", "[x]", "open [", "close ]", "x; y", "back\\slash\\"]
TITLES += ['say "hi"', "~not", "${x} ]=] #", "日本 😀"]


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder)
    return folder


@pytest.fixture(scope="module")
def prefix(packages):
    run("tar", "xf", *packages.glob("*.tar.gz"), cwd=packages)
    [unpacked] = [entry for entry in packages.glob("uit-*") if entry.is_dir()]
    return unpacked.rename(packages / "moved here")


@pytest.fixture(scope="module")
def greeter(prefix, tmp_path_factory):
    source = shutil.copytree(ROOT / "examples" / "greeter", tmp_path_factory.mktemp("outside") / "my project")
    # Each test leaves a file that shows it has run.
    marks = [f'test {quoted(t)}\n  Write "" to the file "{{here}}/ran/{n}"\nend\n' for n, t in enumerate(TITLES)]
    with open(source / "window.uit", "a") as script:
        script.write("".join(marks))
    run("cmake", "-S", source, "-B", source / "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", source / "build")
    return source


def first_test_passes(uit, folder):
    run(uit, "init", "--", ORDER_DESK, cwd=folder)
    assert str(uit.parent.parent / "lib" / "uit") in run(uit, "doctor", cwd=folder)
    assert "1 passed, 0 failed" in run(uit, "run", cwd=folder)


def test_the_moved_tree_needs_nothing_from_the_build_folder(prefix, tmp_path):
    first_test_passes(prefix / "bin" / "uit", tmp_path)
    for file in [prefix / "bin" / "uit", *prefix.rglob("*.so"), prefix / "lib" / "uit" / "uit-keeper"]:
        libraries = run("ldd", file)
        assert str(BUILD) not in libraries and "not found" not in libraries, file
    assert [file for file in prefix.rglob("*.cmake") if re.search(rf"(?<![\w}}]){re.escape(str(ROOT))}", file.read_text())] == []


def test_the_deb(packages, tmp_path):
    [deb] = packages.glob("*.deb")
    needed = {entry.split()[0] for entry in run("dpkg-deb", "-f", deb, "Depends").split(",")}
    assert {"libc6", "qt6-qpa-plugins", "fonts-dejavu-core"} <= needed
    assert any(name.startswith("libqt6widgets6") for name in needed)
    assert [name for name in needed if re.search("llvm|java|-dev|uit", name)] == []
    run("dpkg-deb", "-x", deb, tmp_path / "root")
    assert (tmp_path / "root/usr/share/bash-completion/completions/uit").stat().st_size > 0
    first_test_passes(tmp_path / "root/usr/bin/uit", tmp_path)


def test_a_new_project_passes_under_ctest_and_with_its_plugin(prefix, greeter):
    assert f"0 tests failed out of {3 + len(TITLES)}" in run("ctest", "--test-dir", greeter / "build")
    (greeter / "uit.toml").write_text('plugins = ["build/libgreeter-steps.so"]\n')
    output = run(prefix / "bin" / "uit", "run", "greeting.uit", "--", "build/greeter", cwd=greeter)
    (greeter / "uit.toml").unlink()
    assert "2 passed, 0 failed" in output


@pytest.mark.parametrize("index", range(len(TITLES)))
def test_ctest_runs_exactly_the_test_with_an_awkward_title(greeter, index):
    tests = json.loads(run("ctest", "--test-dir", greeter / "build", "--show-only=json-v1"))["tests"]
    [place] = [n for n, test in enumerate(tests, 1) if test["name"] == "window: " + TITLES[index]]
    shutil.rmtree(greeter / "ran", ignore_errors=True)
    run("ctest", "--test-dir", greeter / "build", "-I", f"{place},{place}")
    assert os.listdir(greeter / "ran") == [str(index)]


def test_a_test_that_is_gone_cannot_pass(greeter):
    tests = json.loads(run("ctest", "--test-dir", greeter / "build", "--show-only=json-v1"))["tests"]
    program, pattern, *flags = tests[0]["command"]
    assert subprocess.run([program, pattern + " that is gone", *flags], capture_output=True).returncode != 0


def test_ctest_writes_references_only_when_asked(greeter):
    script = greeter / "window.uit"
    before = script.read_text()
    script.write_text(before + 'test "Picture"\n  check the main window looks like "start"\nend\n')
    run("cmake", "--build", greeter / "build")
    script.write_text(before)
    picture = ("ctest", "--test-dir", greeter / "build", "-R", "Picture", "--no-tests=error")
    run(*picture, status=8)
    assert list(greeter.glob("snapshots/*/start.png")) == []
    run(*picture, env={**os.environ, "UIT_UPDATE_SNAPSHOTS": "1"})
    assert len(list(greeter.glob("snapshots/*/start.png"))) == 1
    run(*picture)


def test_an_edit_rebuilds_only_what_depends_on_it(greeter):
    def compiled_after(file, old, new):
        (greeter / file).write_text((greeter / file).read_text().replace(old, new))
        return set(re.findall(r"Building CXX object .*/(\S+)\.cpp\.o", run("cmake", "--build", greeter / "build")))

    run("cmake", "--build", greeter / "build")
    assert "no work to do" in run("cmake", "--build", greeter / "build")
    assert compiled_after("greeting.uit", '"Hello, Ada"', '"Goodbye" within 0 ms') == {"greeting"}
    assert "greeting.uit:5" in run("ctest", "--test-dir", greeter / "build", "--output-on-failure", status=8)
    new_step = 'vocabulary greeter\nact clear "Forget the name"\n  Clear field "Name"\nend'
    compiled = compiled_after("greeter.uitv", "vocabulary greeter", new_step)
    assert compiled == {"greeting", "steps", "all.uit-vocabularies"}
    assert compiled_after("greeter.uitv", '"Name"', '"Nome"') == {"steps", "all.uit-vocabularies"}
    assert "no work to do" in run("cmake", "--build", greeter / "build")
    impatient = {**os.environ, "UIT_TIMEOUT_MS": "0"}
    output = run("ctest", "--test-dir", greeter / "build", "-V", "-R", "initial", status=8, env=impatient)
    assert 'field "Nome"' in output
