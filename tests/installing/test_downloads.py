"""What scripts/pack writes works by itself. scripts/check-download also tries it on a fresh system."""

import os
import re
import shutil

import pytest

from harness import BUILD, ROOT, Project, blocks, run
from running.support import ORDER_DESK

LEFT_TO_THE_MACHINE = r"ld-linux.*|lib(c|m|gcc_s|stdc\+\+|Qt6\w+)\.so\..*"


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    folder = tmp_path_factory.mktemp("downloads")
    run(ROOT / "scripts/pack", "tarball", "wheel", env={**os.environ, "UIT_BUILD": str(BUILD), "UIT_PACKAGES": str(folder)})
    return folder


def test_the_tarball_needs_only_glibc_libstdcxx_and_qt(downloads, tmp_path):
    tree = tmp_path / "my tools"
    tree.mkdir()
    run("tar", "xf", *downloads.glob("*.tar.gz"), "--strip-components=1", cwd=tree)
    programs = [path for path in tree.rglob("*") if path.is_file() and path.read_bytes().startswith(b"\x7fELF")]
    assert tree / "bin/uit" in programs
    for program in programs:
        found = dict(re.findall(r"(\S+) => (.*) \(", run("ldd", program)))
        for needed in run("patchelf", "--print-needed", program).split():
            assert re.fullmatch(LEFT_TO_THE_MACHINE, needed) or found[needed].startswith(str(tree)), (program, needed)
    assert (tree / "share/doc/uit/libraries/libpugixml1v5.copyright").exists()
    run(tree / "bin/uit", "init", "--", ORDER_DESK, cwd=tmp_path)
    assert "1 passed, 0 failed" in run(tree / "bin/uit", "run", cwd=tmp_path)


def test_pre_commit_installs_uit_from_the_wheel(downloads, tmp_path):
    author = {f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
    environment = {**os.environ, **author, "PATH": "/usr/bin:/bin", "PRE_COMMIT_HOME": str(tmp_path / "cache")}
    hooks, app = Project(tmp_path / "hooks"), Project(tmp_path / "app")
    for name in (".pre-commit-hooks.yaml", "pyproject.toml", "scripts/empty_wheel.py"):
        hooks.write(name, (ROOT / name).read_bytes())
    run("sh", "-c", "git init && git add . && git commit -m Hooks && git tag v1", cwd=hooks.folder, env=environment)

    shutil.copytree(ROOT / "examples/order-desk", app.folder)
    config = blocks(ROOT / "docs/linting.md", "yaml")[1]
    config = config.replace("URL-OR-PATH-OF-UIT", str(hooks.folder)).replace("TAG-OR-COMMIT", "v1")
    app.write(".pre-commit-config.yaml", config.replace("URL-OF-THE-WHEEL", next(downloads.glob("*.whl")).as_uri()))
    app.write("uitest/new.uit", 'test "T"\nClick button "Chekout"\ncheck the window exists\nend\n')
    said = run("sh", "-c", "git init && git add . && pre-commit run", cwd=app.folder, env=environment, status=1)
    assert "[unknown-label]" in said and "formatted uitest/new.uit" in said
