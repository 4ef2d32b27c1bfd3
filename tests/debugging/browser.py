"""Chromium, through its DevTools protocol on a pair of pipes."""

import base64
import json
import os
import subprocess

KEY_CODES = {"Tab": 9, "Enter": 13, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}


class Browser:
    def __init__(self, profile):
        flags = "headless disable-gpu no-sandbox no-first-run remote-debugging-pipe disable-background-networking"
        flags += " disable-component-update disable-sync"
        command = ["chromium", *("--" + flag for flag in flags.split()), f"--user-data-dir={profile}"]
        command.append("--host-resolver-rules=MAP * ~NOTFOUND")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *command], **pipes)
        self.unread = b""
        self.count = 0
        self.session = {}
        self.has_loaded = False
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = {"sessionId": self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]}
        self.call("Page.enable")
        self.call("Runtime.enable")

    def close(self):
        self.session = {}
        self.call("Browser.close")
        self.process.communicate()

    def read(self):
        while b"\0" not in self.unread:
            self.unread += (more := os.read(self.process.stdout.fileno(), 1 << 20))
            assert more, "Chromium has ended"
        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        assert message.get("method") != "Runtime.exceptionThrown", message
        self.has_loaded = self.has_loaded or message.get("method") == "Page.loadEventFired"
        return message

    def call(self, method, **params):
        self.count += 1
        self.process.stdin.write(json.dumps({"id": self.count, "method": method, "params": params, **self.session}).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.read()).get("id") != self.count:
            pass
        assert "error" not in message, message
        return message["result"]

    def open(self, url, width=1280, height=800):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        # Going to another part of the same page would load nothing.
        for each in "data:,", url:
            self.has_loaded = False
            self.call("Page.navigate", url=each)
            while not self.has_loaded:
                self.read()

    def value(self, expression):
        """`$` and `$$` give one element and all that match."""
        helpers = "const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];"
        answer = self.call("Runtime.evaluate", expression=f"{{ {helpers} {expression} }}", returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def settle(self):
        """Returns once the pictures that show have loaded, and have been drawn."""
        self.value("Promise.all($$('img').filter((i) => i.checkVisibility()).map((i) => (i.loading = 'eager', i.decode())))")
        self.value("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def box(self, selector):
        return self.value(f"$({json.dumps(selector)}).getBoundingClientRect().toJSON()")

    def click(self, selector):
        self.value(f"$({json.dumps(selector)}).scrollIntoView({{block: 'nearest'}})")
        box = self.box(selector)
        for kind in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, x=box["x"] + 5, y=box["y"] + box["height"] / 2, button="left", clickCount=1)
        self.settle()

    def press(self, key, shift=False):
        for kind in "rawKeyDown", "keyUp":
            self.call("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=KEY_CODES[key], modifiers=8 * shift)
        self.settle()

    def type(self, text):
        self.call("Input.insertText", text=text)

    def screenshot(self, path):
        self.settle()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
