"""The hooks, as pre-commit installs them from a git URL and as git runs them."""

import os
import re
import shutil
import subprocess

import pytest

from harness import ROOT, UIT, Project, blocks


class Repository(Project):
    def run(self, *command):
        environment = {
            "PATH": f"{UIT.parent}:/usr/bin:/bin",
            "HOME": str(self.folder.parent),
            "LC_ALL": "C.UTF-8",
            **{f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")},
        }
        return subprocess.run(
            command, cwd=self.folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    def commit(self):
        self.run("git", "add", "--all")
        return self.run("git", "commit", "--message", "Change")

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new).encode())


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hooks")
    hooks, app = Repository(folder / "uit"), Repository(folder / "app")
    hooks.write(".pre-commit-hooks.yaml", (ROOT / ".pre-commit-hooks.yaml").read_bytes())
    hooks.run("git", "init")
    hooks.commit()
    hooks.run("git", "tag", "v1.0")

    shutil.copytree(ROOT / "examples/order-desk", app.folder)
    config = blocks(ROOT / "docs/linting.md", "yaml")[0]
    config = re.sub(r"repo: .*", f"repo: {hooks.folder.as_uri()}", config)
    app.write(".pre-commit-config.yaml", re.sub(r"rev: .*", "rev: v1.0", config))
    app.run("git", "init")
    assert app.run("pre-commit", "install").returncode == 0
    first = app.commit()
    assert first.returncode == 0 and first.stdout.count("Passed") == 2, first.stdout
    return app


@pytest.fixture
def app(installed):
    yield installed
    installed.run("git", "reset", "--hard")


def refusal(app):
    result = app.commit()
    assert result.returncode == 1, result.stdout
    return result.stdout


def test_a_change_to_only_a_vocabulary_checks_the_scripts(app):
    app.replace("uitest/vocabulary/order-desk.uitv", '"Place the order"', '"Confirm everything"')
    assert re.search(r"uitest/checkout.uit:\d+:\d+: error", refusal(app))


def test_deleting_a_vocabulary_checks_the_scripts(app):
    app.write("uitest/vocabulary/.keep", "")
    os.remove(app.folder / "uitest/vocabulary/order-desk.uitv")
    assert "[unknown-vocabulary]" in refusal(app)


def test_a_change_to_only_the_apps_source_checks_the_labels(app):
    app.replace("src/checkout_wizard.cpp", "PO number", "Purchase order")
    assert re.search(r'uitest/checkout.uit:\d+:\d+: warning: .*"PO number".*\[unknown-label\]', refusal(app))


def test_a_script_is_formatted_and_the_second_try_passes(app):
    app.write("uitest/my test.uit", 'test "T"\ncheck the window exists\nend')
    assert "files were modified by this hook" in refusal(app)
    assert app.read("uitest/my test.uit") == 'test "T"\n  check the window exists\nend\n'
    assert app.commit().returncode == 0


def test_the_hooks_stay_out_of_checkouts_and_commit_messages(app):
    app.replace("src/checkout_wizard.cpp", "PO number", "Purchase order")
    for stage in (["post-checkout"], ["commit-msg", "--commit-msg-filename", "uit.toml"]):
        result = app.run("pre-commit", "run", "--all-files", "--hook-stage", *stage)
        assert (result.returncode, result.stdout) == (0, "")
    assert app.run("pre-commit", "run", "--all-files", "--hook-stage", "push").returncode == 1
