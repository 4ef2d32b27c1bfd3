"""An editor's side of the Language Server Protocol, for the tests and the benchmark."""

import json
import os
import re
import select
import subprocess
import textwrap
from pathlib import Path
from urllib.parse import unquote, urlparse

CURSOR = "‸"
EVERYTHING = {
    "textDocument": {
        "completion": {"completionItem": {"snippetSupport": True, "documentationFormat": ["markdown", "plaintext"]}},
        "hover": {"contentFormat": ["markdown", "plaintext"]},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
        "rename": {"prepareSupport": True},
    }
}


class Refused(Exception):
    pass


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def offset_of(text, position):
    lines = text.splitlines(keepends=True) + [""]
    start = lines[position["line"]].encode("utf-16-le")[: 2 * position["character"]].decode("utf-16-le")
    return sum(map(len, lines[: position["line"]])) + len(start)


def position_of(text, offset):
    lines = text[:offset].split("\n")
    return {"line": len(lines) - 1, "character": utf16_length(lines[-1])}


def with_edits(text, edits):
    spans = [
        (offset_of(text, edit["range"]["start"]), offset_of(text, edit["range"]["end"]), edit["newText"])
        for edit in edits
    ]
    for start, end, new in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


class Editor:
    def __init__(self, uit, folder, capabilities=EVERYTHING, flags=()):
        self.folder = Path(folder)
        self.process = subprocess.Popen(
            [uit, "lsp", *flags],
            cwd=folder,
            env={**os.environ, "XDG_CACHE_HOME": str(self.folder / ".cache")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.unread = b""
        self.buffers = {}
        self.published = {}
        self.count = 0
        if capabilities is not None:
            self.capabilities = self.request("initialize", rootUri=self.folder.as_uri(), capabilities=capabilities)[
                "capabilities"
            ]
            self.notify("initialized")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, message):
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def receive(self):
        while True:
            header = re.match(rb"Content-Length: (\d+)\r\n\r\n", self.unread)
            end = header.end() + int(header[1]) if header else None
            if end and end <= len(self.unread):
                message, self.unread = json.loads(self.unread[header.end() : end]), self.unread[end:]
                if message.get("method") == "textDocument/publishDiagnostics":
                    self.published[message["params"]["uri"]] = message["params"]["diagnostics"]
                if message.get("method") == "workspace/applyEdit":
                    self.apply(message["params"]["edit"])
                return message
            assert select.select([self.process.stdout], [], [], 120)[0], "the server is silent"
            more = os.read(self.process.stdout.fileno(), 1 << 16)
            assert more, "the server has ended"
            self.unread += more

    def notify(self, method, **params):
        self.send({"jsonrpc": "2.0", "method": method, "params": params})

    def request(self, method, **params):
        self.count += 1
        asked = self.count
        self.send({"jsonrpc": "2.0", "id": asked, "method": method, "params": params})
        while (message := self.receive()).get("id") != asked:
            pass
        if "error" in message:
            raise Refused(f"{message['error']['code']} {message['error']['message']}")
        return message["result"]

    def uri(self, name):
        return name if name.startswith(("file:", "untitled:")) else (self.folder / name).as_uri()

    def text(self, name):
        uri = self.uri(name)
        return (
            self.buffers[uri]
            if uri in self.buffers
            else Path(unquote(urlparse(uri).path)).read_bytes().decode("utf-8-sig")
        )

    def text_at(self, name, range):
        text = self.text(name)
        return text[offset_of(text, range["start"]) : offset_of(text, range["end"])]

    def set(self, name, text):
        """Opens or changes a buffer, and gives the position of any CURSOR in it."""
        if text.startswith("\n"):
            text = textwrap.dedent(text).removeprefix("\n")
        position = position_of(text, text.find(CURSOR))
        uri, text = self.uri(name), text.replace(CURSOR, "")
        self.count += 1
        document = {"uri": uri, "version": self.count}
        if uri in self.buffers:
            self.notify("textDocument/didChange", textDocument=document, contentChanges=[{"text": text}])
        else:
            self.notify("textDocument/didOpen", textDocument={**document, "languageId": "uit", "text": text})
        self.buffers[uri] = text
        return position

    def close(self, name):
        del self.buffers[self.uri(name)]
        self.notify("textDocument/didClose", textDocument={"uri": self.uri(name)})

    def ask(self, feature, name, text=None, **params):
        """A request about a file. With `text`, that becomes its buffer, and the request is at its CURSOR."""
        if text is not None:
            params["position"] = self.set(name, text)
        return self.request(f"textDocument/{feature}", textDocument={"uri": self.uri(name)}, **params)

    def apply(self, edit):
        for uri, edits in edit["changes"].items():
            self.set(uri, with_edits(self.text(uri), edits))

    def next_diagnostics(self, name):
        self.published.pop(self.uri(name), None)
        while self.uri(name) not in self.published:
            self.receive()
        return self.published[self.uri(name)]

    def diagnostics(self, name):
        """The server publishes what is due before it answers a request."""
        self.ask("foldingRange", name)
        return self.published[self.uri(name)]

    def errors(self, name):
        return [diagnostic["code"] for diagnostic in self.diagnostics(name) if diagnostic["severity"] == 1]

    def resident_kib(self):
        return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])
