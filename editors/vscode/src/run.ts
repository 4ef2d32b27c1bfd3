// Runs the chosen tests through `uit run`, one script at a time, so that one that does not compile stops no other.

import { spawn } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

import { debugScript } from "./debug";
import { programPath } from "./program";
import { type Result, showResult } from "./results";

function chosenByScript(
  controller: vscode.TestController,
  request: vscode.TestRunRequest,
): Map<vscode.TestItem, vscode.TestItem[]> {
  const itemsOf = (collection: vscode.TestItemCollection): vscode.TestItem[] => [...collection].map(([, item]) => item);
  const chosen = new Map<vscode.TestItem, vscode.TestItem[]>();
  for (const item of request.include ?? itemsOf(controller.items)) {
    const script = item.parent ?? item;
    const tests = (item.parent ? [item] : itemsOf(item.children)).filter((test) => !request.exclude?.includes(test));
    if (tests.length > 0 && !request.exclude?.includes(script))
      chosen.set(script, [...(chosen.get(script) ?? []), ...tests]);
  }
  return chosen;
}

/** Gives what uit wrote to standard error, or why it did not start. */
function runProgram(
  run: vscode.TestRun,
  args: string[],
  cwd: string,
  token: vscode.CancellationToken,
): Promise<string> {
  const child = spawn(programPath(), args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const cancellation = token.onCancellationRequested(() => child.kill("SIGINT"));
  let errors = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      run.appendOutput(text.replaceAll("\n", "\r\n"));
      if (stream === child.stderr) errors += text;
    });
  }
  child.on("error", (error) => (errors += error.message));
  return new Promise((resolve) => {
    child.on("close", () => {
      cancellation.dispose();
      resolve(errors);
    });
  });
}

async function runScript(
  run: vscode.TestRun,
  script: vscode.TestItem,
  tests: vscode.TestItem[],
  flags: readonly string[],
  token: vscode.CancellationToken,
): Promise<void> {
  if (!script.uri) return;
  const cwd = vscode.workspace.getWorkspaceFolder(script.uri)?.uri.fsPath ?? path.dirname(script.uri.fsPath);
  const report = await mkdtemp(path.join(tmpdir(), "uit-report-"));
  const titles = tests.length === script.children.size ? [] : tests.map((test) => `--title=${test.id}`);
  const own = vscode.workspace.getConfiguration("uit", script.uri).get<string[]>("runArguments") ?? [];
  for (const test of tests) run.started(test);
  const errors = await runProgram(
    run,
    ["run", script.uri.fsPath, "--report", report, ...titles, ...flags, ...own],
    cwd,
    token,
  );
  const results = await readFile(path.join(report, "results.json"), "utf8").then(
    (text) => (JSON.parse(text) as { tests: Result[] }).tests,
    (): Result[] => [],
  );
  for (const test of tests) {
    // Under --repeat a test has several results, and a failed one decides.
    const ofTest = results.filter((result) => result.title === test.id);
    const result = ofTest.find((each) => each.status === "failed") ?? ofTest[0];
    if (result) showResult(run, test, result, report);
    else if (results.length > 0 || token.isCancellationRequested) run.skipped(test);
    else run.errored(test, new vscode.TestMessage(errors.trim() || "uit wrote no report"));
  }
  // A failure's screenshot is in the report.
  if (results.every((result) => result.status !== "failed")) await rm(report, { recursive: true });
}

export async function runTests(
  controller: vscode.TestController,
  request: vscode.TestRunRequest,
  flags: readonly string[],
  token: vscode.CancellationToken,
  unsaved: string[],
): Promise<void> {
  const chosen = chosenByScript(controller, request);
  const run = controller.createTestRun(request);
  try {
    for (const test of [...chosen.values()].flat()) run.enqueued(test);
    for (const [script, tests] of chosen) {
      if (unsaved.length > 0) {
        const message = new vscode.TestMessage(`Nothing was run, as ${unsaved.join(" and ")} could not be saved.`);
        for (const test of tests) run.errored(test, message);
      } else if (!token.isCancellationRequested) {
        if (request.profile?.kind === vscode.TestRunProfileKind.Debug) await debugScript(run, script, tests, token);
        else await runScript(run, script, tests, flags, token);
      }
    }
  } finally {
    run.end();
  }
}
