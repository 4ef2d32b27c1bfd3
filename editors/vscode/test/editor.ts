// Uses the packed extension as a person does, in code-server and Chromium. scripts/test-vscode sets them up.

import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before, test } from "node:test";
import { type Browser, chromium, type FrameLocator, type Locator, type Page } from "playwright-core";

type Box = Record<"x" | "y" | "width" | "height", number>;

const [codeServer = "", build = "", screenshots = ""] = ["CODE_SERVER", "UIT_BUILD", "SCREENSHOTS"].map(
  (name) => process.env[name],
);
const patience = Number(process.env["PATIENCE"] ?? 90_000);
const scratch = mkdtempSync(path.join(tmpdir(), "uit-vscode-"));
const project = path.join(scratch, "order-desk");
const folders = ["--user-data-dir", `${scratch}/data`, "--extensions-dir", `${scratch}/extensions`];
// With no gallery, the editor has nobody to call.
const env = { PATH: process.env["PATH"], HOME: scratch, TMPDIR: scratch, EXTENSIONS_GALLERY: "{}" };

const script = `use order-desk

before each
  Open a new order for "Ada Shop Ltd"
end

test "The cart adds up" @smoke
  Add 10 × "Gel pen, black" to the cart
  check the cart total is "€13.68"
end

test "The cart adds up, with a discount"
  Add 10 × "Gel pen, black" to the cart
  check the cart total is "€12.00" within 1 s
end
`;

let server: ChildProcess;
let browser: Browser;
let page: Page;
let address: string;

function writeProject(): void {
  for (const folder of ["src", "uitest/vocabulary"])
    cpSync(`../../examples/order-desk/${folder}`, `${project}/${folder}`, { recursive: true });
  const config = readFileSync("../../examples/order-desk/uit.toml", "utf8");
  writeFileSync(
    `${project}/uit.toml`,
    config.replaceAll("../../build", () => build),
  );
  writeFileSync(`${project}/uitest/cart.uit`, script);
  mkdirSync(`${project}/.vscode`);
  writeFileSync(`${project}/.vscode/settings.json`, "{}");
  writeFileSync(`${project}/uitest/recorded.json`, `{"version": 2, "steps": "none"}\n`);
}

function writeSettings(): void {
  const settings = {
    "uit.path": `${scratch}/missing/uit`,
    "chat.disableAIFeatures": true,
    "editor.minimap.enabled": false,
    "files.autoSave": "off",
    "testing.automaticallyOpenPeekView": "never",
    "testing.automaticallyOpenTestResults": "neverOpen",
    "window.title": "${rootName}",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
  };
  mkdirSync(`${scratch}/data/User`, { recursive: true });
  writeFileSync(`${scratch}/data/User/settings.json`, JSON.stringify(settings));
}

async function startEditor(): Promise<string> {
  execFileSync(codeServer, [...folders, "--install-extension", path.resolve("uit.vsix")], { env });
  const flags = ["telemetry", "update-check", "workspace-trust", "proxy"].map((name) => `--disable-${name}`);
  const child = spawn(codeServer, [...folders, ...flags, "--auth", "none", "--bind-addr", "127.0.0.1:0"], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  server = child;
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (address === undefined) continue;
    child.stdout.resume();
    return address;
  }
  throw new Error("code-server ended before it listened");
}

function lineWith(text: string): Locator {
  // The editor draws spaces as no-break spaces.
  return page.locator(".editor-instance .view-line", { hasText: new RegExp(text.replaceAll(" ", "\\s")) }).first();
}

// The editor also draws the marks of states that it passes through, such as those of a half-typed line.
async function assertSettles(mark: Locator, text: Locator, fits: (mark: Box, text: Box) => boolean): Promise<void> {
  const deadline = Date.now() + patience;
  for (;;) {
    const [[drawn, ...others], [wanted]] = [await boxesOf(mark), await boxesOf(text)];
    if (drawn && wanted && others.length === 0 && fits(drawn, wanted)) return;
    assert.ok(Date.now() < deadline, `marks ${JSON.stringify([drawn, ...others])}, text ${JSON.stringify(wanted)}`);
    await page.evaluate("new Promise(requestAnimationFrame)");
  }
}

function boxesOf(elements: Locator): Promise<Box[]> {
  return elements
    .filter({ visible: true })
    .evaluateAll((all: { getBoundingClientRect(): { toJSON(): Box } }[]) =>
      all.map((element) => element.getBoundingClientRect().toJSON()),
    );
}

function isBeside(mark: Box, line: Box): boolean {
  return Math.abs(mark.y - line.y) < line.height / 2;
}

function isUnder(mark: Box, word: Box): boolean {
  return isBeside(mark, word) && Math.abs(mark.x - word.x) < 2 && Math.abs(mark.width - word.width) < 2;
}

async function openFile(name: string): Promise<void> {
  await page.getByRole("treeitem", { name }).first().click();
  await page.locator(".tab.active", { hasText: name }).waitFor();
}

before(async () => {
  writeProject();
  writeSettings();
  address = await startEditor();
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"];
  browser = await chromium.launch({ executablePath: "/usr/bin/chromium", args });
  page = await browser.newPage({ viewport: { width: 1200, height: 640 } });
  page.setDefaultTimeout(patience);
  await page.goto(`${address}/?folder=${encodeURIComponent(project)}`);
});

afterEach(async (context) => {
  await page.screenshot({ path: path.join(screenshots, `${context.name.replace(/\W+/g, "-")}.png`) });
});

after(async () => {
  if (server.pid !== undefined) process.kill(-server.pid);
  await Promise.all([once(server, "exit"), browser.close()]);
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});

void test("a missing uit is named, and scripts are highlighted all the same", async () => {
  const message = page.locator(".notification-toast", { hasText: /uit was not found at .* set uit\.path/ });
  await message.waitFor();
  await message.getByRole("button", { name: "Open Settings" }).click();
  const setting = page.locator('.setting-item-contents[data-key="uit.path"] input');
  assert.equal(await setting.inputValue(), `${scratch}/missing/uit`);
  await setting.fill(`${scratch}/gone/uit`);
  const again = page.locator(".notification-toast", { hasText: "gone/uit" });
  await again.hover();
  await again.locator(".codicon-notifications-clear").click();
  await page.locator(".monaco-modal-editor-block .codicon-close").first().click();
  await page.getByRole("treeitem", { name: "uitest" }).click();
  await openFile("cart.uit");
  await lineWith("Open a new order").locator("span:not(.mtk1) > span:not(.mtk1)", { hasText: "Ada" }).waitFor();
});

void test("a test runs from the gutter", async () => {
  writeFileSync(`${project}/.vscode/settings.json`, JSON.stringify({ "uit.path": `${build}/bin/uit` }));
  const marks = page.locator(".testing-run-glyph");
  await marks.nth(1).waitFor();
  await marks.first().click();
  await assertSettles(page.locator(".testing-run-glyph.codicon-testing-passed-icon"), lineWith("@smoke"), isBeside);
  await assertSettles(
    page.locator(".testing-run-glyph.codicon-testing-run-icon"),
    lineWith("with a discount"),
    isBeside,
  );
});

void test("a failure is shown on its line", async () => {
  await page.locator(".testing-run-glyph.codicon-testing-run-icon").click();
  await assertSettles(page.locator(".test-error-content-widget", { hasText: "13.68" }), lineWith("12.00"), isBeside);
});

void test("a failure's screenshot opens from its message", async () => {
  await page.locator(".test-error-content-widget").click();
  await page.getByText("Open Screenshot").click();
  await page.locator(".tab.active", { hasText: "screenshot.png" }).waitFor();
  await page.locator(".tab.active", { hasText: "screenshot.png" }).locator(".codicon-close").click();
  await page.locator(".zone-widget .codicon-close").first().click();
});

void test("the schema checks a recording", async () => {
  await openFile("recorded.json");
  await assertSettles(page.locator(".squiggly-warning").first(), lineWith("none"), isBeside);
  await openFile("cart.uit");
});

void test("an error after an emoji is underlined", async () => {
  await lineWith("12.00").click({ position: { x: 30, y: 8 } });
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText('\ntest "A gift is free"\n  "Gift 😀": Add "three" × "Gel pen, black" to the cart');
  // The test has no end yet, which is a second error.
  await page.locator(".squiggly-error").nth(1).waitFor();
  await page.keyboard.insertText("\nend");
  await page.keyboard.press("Control+BracketLeft");
  await assertSettles(page.locator(".squiggly-error"), lineWith("three").getByText('"three"'), isUnder);
});

void test("sentences are offered", async () => {
  await page.getByRole("tab", { name: /^Testing/ }).click();
  await page.locator(".test-explorer .monaco-list-row").first().waitFor();
  // Showing a failure may have opened it already.
  await page.locator(".test-explorer .monaco-list").focus();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("treeitem", { name: "A gift is free" }).waitFor();
  await lineWith("three").click({ position: { x: 30, y: 8 } });
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Set the quan");
  await page
    .locator(".suggest-widget .monaco-list-row.focused", { hasText: "Set the quantity of {product} to {qty}" })
    .waitFor();
});

void test("a completion is accepted, and its placeholders are filled", async () => {
  await page.keyboard.press("Enter");
  await lineWith('Set the quantity of "product" to qty').waitFor();
  await page.keyboard.insertText("Stapler");
  await page.keyboard.press("Tab");
  await page.keyboard.insertText("2");
  await lineWith('Set the quantity of "Stapler" to 2').waitFor();
});

void test("Run All Tests in a fresh window runs the scripts that were never opened", async () => {
  const fresh = path.join(scratch, "fresh");
  mkdirSync(`${fresh}/.vscode`, { recursive: true });
  writeFileSync(`${fresh}/.vscode/settings.json`, JSON.stringify({ "uit.path": `${build}/bin/uit` }));
  writeFileSync(`${fresh}/open.uit`, 'test "Open"\n  check {1 == 1}\nend\n');
  writeFileSync(`${fresh}/unopened.uit`, 'test "Unopened"\n  Write "" to the file "{here}/ran"\nend\n');
  await page.close();
  page = await browser.newPage({ viewport: { width: 1200, height: 640 } });
  page.setDefaultTimeout(patience);
  await page.goto(`${address}/?folder=${encodeURIComponent(fresh)}`);
  await openFile("open.uit");
  await page.locator(".testing-run-glyph").waitFor();
  await page.keyboard.press("F1");
  await page.keyboard.type("Test: Run All Tests");
  await page.locator(".quick-input-list .monaco-list-row.focused", { hasText: "Run All Tests" }).click();
  await page.locator(".testing-run-glyph.codicon-testing-passed-icon").waitFor();
  await page.getByRole("tab", { name: /^Testing/ }).click();
  await page.locator(".result-summary", { hasText: "2/2" }).waitFor();
  assert.ok(existsSync(`${fresh}/ran`));
});

void test("a run from the gutter runs an edit that was not saved", async () => {
  await lineWith("1 == 1").click({ position: { x: 30, y: 8 } });
  await page.keyboard.press("End");
  await page.keyboard.insertText("\ncheck {1 == 2}");
  await page.locator(".tab.active.dirty").waitFor();
  await page.locator(".testing-run-glyph").click();
  await page.locator(".testing-run-glyph.codicon-testing-failed-icon").waitFor();
});

const debugged = `use order-desk

test "Ten pens get a discount"
  let pen = "Gel pen, black"
  Open a new order for "Ada Shop Ltd"
  Add 10 × {pen} to the cart
  check the cart total is "€12.00" within 1 s
end
`;

function appScreen(): FrameLocator {
  return page.frameLocator("iframe.webview").frameLocator("#active-frame");
}

async function runCommand(title: string): Promise<void> {
  await page.keyboard.press("F1");
  await page.keyboard.type(title);
  await page.locator(".quick-input-list .monaco-list-row.focused", { hasText: title }).click();
}

function rowWith(view: string, text: string | RegExp): Locator {
  return page.locator(`${view} .monaco-list-row`, { hasText: text }).first();
}

void test("the debugger starts from the gutter, stops at a breakpoint, and steps into a vocabulary", async () => {
  const folder = path.join(scratch, "shop");
  cpSync(`${project}/uitest/vocabulary`, folder, { recursive: true });
  mkdirSync(`${folder}/.vscode`);
  writeFileSync(`${folder}/.vscode/settings.json`, JSON.stringify({ "uit.path": `${build}/bin/uit` }));
  writeFileSync(`${folder}/uit.toml`, `[app]\ncommand = [${JSON.stringify(`${build}/bin/order-desk`)}]\n`);
  writeFileSync(`${folder}/pens.uit`, debugged);
  await page.close();
  page = await browser.newPage({ viewport: { width: 1440, height: 800 } });
  page.setDefaultTimeout(patience);
  await page.goto(`${address}/?folder=${encodeURIComponent(folder)}`);
  await openFile("pens.uit");
  // The editor ignores F9 until the extension has loaded.
  await page.locator(".testing-run-glyph").waitFor();
  await lineWith("to the cart").click({ position: { x: 30, y: 8 } });
  await page.keyboard.press("F9");
  await page.locator(".codicon-debug-breakpoint").first().waitFor();
  await page.locator(".testing-run-glyph").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Debug Test" }).hover();
  await page.keyboard.press("Enter");
  await assertSettles(page.locator(".debug-top-stack-frame-line"), lineWith("to the cart"), isBeside);
  await rowWith(".debug-variables", /pen =\s*"Gel pen, black"/).waitFor();
  await page.keyboard.press("F11");
  await rowWith(".debug-variables", /qty =\s*10/).waitFor();
  await page.keyboard.press("F10");
  await assertSettles(
    page.locator(".debug-top-stack-frame-line"),
    lineWith("Set the quantity of .product. to .qty.$"),
    isBeside,
  );
});

void test("the debugger's console runs a sentence", async () => {
  await runCommand("Debug Console: Focus on Debug Console View");
  await page.keyboard.insertText('the text of label "Total"');
  await page.keyboard.press("Enter");
  await rowWith(".repl", '"€1.44"').waitFor();
  await appScreen().locator("#picture[src]:not(.stale)").waitFor();
});

void test("the debugger stops at a failure", async () => {
  await page.keyboard.press("F5");
  await page.locator(".exception-widget", { hasText: /CHECK_FAILED.*13\.68/s }).waitFor();
  const picture = appScreen().locator("#picture[src]:not(.stale)");
  const { width = 0, height = 0 } = (await picture.boundingBox()) ?? {};
  await picture.hover({ position: { x: width * 0.65, y: height * 0.905 } });
  await appScreen().locator("#status", { hasText: 'label "Total"' }).waitFor();
  await page.screenshot({ path: path.join(screenshots, "debugger.png") });
});

void test("the debugger's picture of the app inserts the target that is clicked", async () => {
  await rowWith(".debug-call-stack", "pens.uit").click();
  await page.locator(".tab.active", { hasText: "pens.uit" }).waitFor();
  await lineWith("use order-desk").click({ position: { x: 30, y: 8 } });
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("# Click");
  const picture = appScreen().locator("#picture[src]:not(.stale)");
  const { width = 0, height = 0 } = (await picture.boundingBox()) ?? {};
  await picture.click({ position: { x: width * 0.1, y: height * 0.33 } });
  await lineWith('# Click cell "SKU" in row where').waitFor();
  await page.keyboard.press("F5");
  await page.locator(".testing-run-glyph.codicon-testing-failed-icon").waitFor();
});
