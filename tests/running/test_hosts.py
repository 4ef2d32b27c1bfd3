"""--host, through a real ssh server on the loopback address. The far side cannot see the project's folder."""

import getpass
import json
import os
import re
import shlex
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from harness import BUILD, ROOT
from running.support import FAMILY, ORDER_DESK, OWN_MOUNTS, incidents, results, running, wait_until, write_tests

# A host that is this machine, with no server between.
LOCAL_HOST = ["--host", f"env PATH={shlex.quote(str(BUILD / 'bin'))}:/usr/bin:/bin"]


@pytest.fixture
def host(project, tmp_path_factory):
    """The flag that names the server."""
    keys = tmp_path_factory.mktemp("ssh")
    for name in "host", "user":
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", keys / name], check=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    hidden = f'mount -t tmpfs none {shlex.quote(str(project.folder))} && exec "$0"'
    far_side = [*OWN_MOUNTS, "sh", "-c", hidden, str(BUILD / "bin/uit-host")]
    (keys / "far-side").write_text(f'echo Welcome\ntest "$SSH_ORIGINAL_COMMAND" = uit-host && exec {shlex.join(far_side)}\n')
    settings = {"ListenAddress": f"127.0.0.1:{port}", "HostKey": keys / "host", "AuthorizedKeysFile": keys / "user.pub"}
    settings |= {"StrictModes": "no", "PidFile": "none", "PasswordAuthentication": "no", "KbdInteractiveAuthentication": "no"}
    settings |= {"ForceCommand": f"sh {keys}/far-side"}
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    (keys / "known").write_text(f"[127.0.0.1]:{port} " + (keys / "host.pub").read_text())
    command = ["/usr/sbin/sshd", "-D", "-e", "-f", "/dev/null", *(f"-o{name}={value}" for name, value in settings.items())]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        assert "Server listening" in server.stderr.readline()
        options = f"-F /dev/null -i {keys}/user -p {port} -oIdentityAgent=none -oUserKnownHostsFile={keys}/known"
        yield ["--host", f"ssh {options} {getpass.getuser()}@127.0.0.1"]
        server.terminate()


def test_order_desk_passes(project, host):
    example = ROOT / "examples/order-desk"
    project.uit("run", "--config", example / "uit.toml", example / "uitest/cart.uit", *host, "--", ORDER_DESK, status=0)


def test_files_are_sent_and_references_stay_here(project, host):
    project.write("app.py", Path(FAMILY[1]).read_bytes())
    project.write("data/big.bin", bytes(range(256)) * 20_000)
    project.write("note.txt", "from here")
    body = f"""
        Run ["sh", "-c", "test ! -e {project.folder}/note.txt"]
        check the file "{{here}}/note.txt" contains "from here"
        Run ["sh", "-c", `test "$(wc -c < "$0/big.bin")" = 5120000`, "{{here}}/data"]
        Write "from there" to the file "{{here}}/note.txt"
        check the file "{{here}}/note.txt" contains "from there"
        check the main window looks like "window"
        check label "first 1" exists
    """
    write_tests(project, {"t": body}, app=[FAMILY[0], project.folder / "app.py"])
    project.uit("run", "a.uit", "--update-snapshots", *host, status=0)
    assert project.read("note.txt") == "from here"
    assert len(list(project.folder.glob("snapshots/*/window.png"))) == 1

    body = 'Click button "Mark"\ncheck the main window looks like "window" within 200 ms'
    write_tests(project, {"t": body}, app=[FAMILY[0], project.folder / "app.py"])
    assert "pixels differ" in project.uit("run", "a.uit", "--report", "report", *host, status=1).output
    evidence = {path.name for path in (project.folder / "report").rglob("*")}
    assert {"screenshot.png", "tree.txt", "expected.png", "seen.png", "difference.png"} <= evidence


def test_a_lost_connection_fails_by_name_and_leaves_nothing(project, host):
    line = f'Run ["sh", "-c", "while sleep 1; do :; done", "mark:{project.folder.name}"] in the background'
    write_tests(project, {("t", "@fails"): line + '\nClick button "Never" within 4 min'}, app=FAMILY)

    def processes_with(word):
        found = subprocess.run(["pgrep", "-f", "--", word], capture_output=True, text=True).stdout
        return [int(each) for each in found.split()]

    with running(project, "run", "a.uit", *host) as run:
        wait_until(lambda: processes_with(f"mark:{project.folder.name}$"))
        [client] = processes_with(f"^{host[1]} uit-host$")
        os.kill(client, signal.SIGKILL)
        assert run.wait(60) == 1
        assert re.search(r"the connection to the host `ssh .*127.0.0.1` is lost", run.stdout.read())
    wait_until(lambda: not processes_with(f"mark:{project.folder.name}$"))


def test_the_other_commands_take_a_host(project):
    project.write("uit.toml", f"[app]\ncommand = {json.dumps(FAMILY)}\nhost = {json.dumps(shlex.split(LOCAL_HOST[1]))}\n")
    assert 'button "Mark"' in project.uit("inspect", status=0).stdout
    assert "uit can drive this app" in project.uit("doctor", status=0).stdout
    assert "cannot reach uit-host on the host `false`" in project.uit("doctor", "--host", "false", status=1).stdout


def test_each_test_starts_from_what_before_all_has_left(project):
    change = 'check the file "a" contains "prepared"\nWrite "changed" to the file "a"\nClick button "Mark"'
    script = write_tests(project, {"one": change, "two": change}, app=FAMILY)
    script.write_text(script.read_text() + 'before all\nWrite "prepared" to the file "a"\nend\n')
    project.uit("run", "a.uit", *LOCAL_HOST, status=0)


def test_crashes_incidents_and_secrets_come_through(project):
    tests = {
        "crash": 'Click button "Abort"',
        "status": 'Quit the app\nStart another app called "b" with ["sh", "-c", `"$0" "$1"; exit 3`, '
        + json.dumps(FAMILY)[1:]
        + '\nSwitch to the app "b"\nQuit the app',
        "secret": 'Run ["sh", "-c", `echo "$0"; exit 1`, {secret("WORD")}]',
    }
    write_tests(project, tests, app=FAMILY)
    output = project.uit("run", "a.uit", "--report", "report", *LOCAL_HOST, env={"WORD": "swordfish"}, status=1).output
    assert "SIGABRT" in output and "swordfish" not in output + json.dumps(results(project))
    assert incidents(project)["status"] == ["exit-status"]


@pytest.mark.parametrize(
    "command, words",
    [
        ("sh -c 'echo uit-host version 9.9.9, protocol 7; cat'", "has another version of uit"),
        ("env PATH=/nowhere", "exited with code 127"),
        ("no-such-command", "cannot reach the host `no-such-command`"),
    ],
)
def test_a_host_that_will_not_do_is_named(project, command, words):
    write_tests(project, {("t", "@fails"): 'Click button "Mark"'}, app=FAMILY)
    assert words in project.uit("run", "a.uit", "--host", command, status=1).output


def test_each_setting_that_the_driver_reads_is_sent():
    sources = "".join(path.read_text() for path in (ROOT / "runtime/driver").glob("*.cpp"))
    fields = re.search(r"struct Settings \{(.*?)\n\};", (ROOT / "runtime/include/uit/settings.h").read_text(), re.S)[1]
    names = re.findall(r"^  [^/\n]*? (\w+)(?: = .*|\{\})?;$", fields, re.M)
    read = {name for name in names if re.search(rf"settings(_|\(\))?\.{name}\b", sources)}
    sent = set(re.findall(r"\w+", re.search(r"struct SentSettings.*?\};", sources, re.S)[0]))
    assert "stepTimeout" in read
    assert read - sent == {"host", "evidenceFolder"}


def test_the_host_refuses_a_message_over_the_limit():
    with subprocess.Popen([BUILD / "bin/uit-host"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as host:
        host.stdin.write(b"x" * (129 << 20) + b"\n")
        host.stdin.flush()
        assert host.wait(120) == 2 and b"limit of 128 MiB" in host.stderr.read()
