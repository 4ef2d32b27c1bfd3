"""What the Model Context Protocol asks of a server, beyond what the official client's happy path shows."""

import json
import subprocess

import pytest
from recording_support import configure

from harness import UIT
from running.support import wait_until

META = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}


def request(number, method, **params):
    return {"jsonrpc": "2.0", "id": number, "method": method, "params": params}


def call(number, name, **arguments):
    return request(number, "tools/call", name=name, arguments=arguments)


def cancellation(number):
    return {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": number}}


def responses(project, *messages):
    lines = "".join(json.dumps(each) + "\n" for each in messages)
    result = subprocess.run([UIT, "agent", "mcp"], cwd=project.folder, input=lines, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("joins", [False, True])
def test_a_ping_is_answered_during_a_call_and_a_cancelled_batch_stops(project, joins):
    configure(project)
    if joins:
        project.uit("agent", "start", status=0)
    steps = ['Write "" to the file "{here}/begun"', 'check the file "{here}/go" exists within 4 min', 'Choose "File" > "New order" from the menu']
    with subprocess.Popen([UIT, "agent", "mcp"], cwd=project.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def exchange(*messages):
            print(*map(json.dumps, messages), sep="\n", file=server.stdin, flush=True)
            return json.loads(server.stdout.readline())

        try:
            print(json.dumps(call(1, "batch", steps=steps)), file=server.stdin, flush=True)
            wait_until((project.folder / "begun").exists)
            waiting = call(2, "do_action", sentence='Press "Ctrl+N"')
            assert exchange(waiting, cancellation(2), cancellation(1), request(3, "ping"))["id"] == 3
            project.write("go", "")
            screen = exchange(call(4, "describe_ui"))
            assert screen["id"] == 4 and 'tab \\"New order' not in screen["result"]["content"][0]["text"]
        finally:
            project.write("go", "")
            project.uit("agent", "stop")


def test_the_newest_revision_needs_no_handshake(project):
    unknown = {**META, "io.modelcontextprotocol/protocolVersion": "2099-01-01"}
    found, tools, refused = responses(
        project, request(1, "server/discover", _meta=META), request(2, "tools/list", _meta=META), request(3, "tools/list", _meta=unknown)
    )
    assert found["result"]["supportedVersions"][0] == "2026-07-28" and '{"short":true}' in found["result"]["instructions"]
    assert {"resultType", "ttlMs", "cacheScope"} <= set(found["result"]) & set(tools["result"])
    read_only = [tool["name"] for tool in tools["result"]["tools"] if tool["annotations"]["readOnlyHint"]]
    assert read_only == ["status", "describe_ui", "vocabulary"]
    assert (refused["error"]["code"], refused["error"]["data"]["requested"]) == (-32022, "2099-01-01")


def test_a_message_over_the_limit_is_refused_and_the_next_is_answered(project):
    refused, answered = responses(project, request(1, "ping", text="x" * (32 << 20)), request(2, "ping"))
    assert "limit of 32 MiB" in refused["error"]["message"] and answered["id"] == 2


def test_the_revision_with_batches(project):
    configure(project)
    notice = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    greeting, empty, batch = responses(
        project, request(1, "initialize", protocolVersion="2025-03-26"), [notice], [], [call(2, "status"), notice, request(3, "ping")]
    )
    assert greeting["result"]["protocolVersion"] == "2025-03-26" and empty["error"]["code"] == -32600
    assert [each["id"] for each in batch if "result" in each] == [2, 3]
