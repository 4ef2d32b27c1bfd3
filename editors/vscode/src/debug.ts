// Debugging through `uit dap`: from a launch configuration, from F5 in a script, and from Test Explorer.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";

import { programPath, workspaceRoot } from "./program";
import { type Result, showResult } from "./results";
import { ScreenPanel } from "./screen";

interface AdapterMessage {
  event?: string;
  command?: string;
  arguments?: { context?: string };
}

const resumingCommands = ["continue", "next", "stepIn", "stepOut"];

function trackerFor(session: vscode.DebugSession, screen: ScreenPanel): vscode.DebugAdapterTracker {
  let hasStopped = false;
  let consoleIsBusy = false;
  return {
    onWillReceiveMessage({ command = "", arguments: given }: AdapterMessage) {
      if (resumingCommands.includes(command)) screen.follow(undefined);
      if (command === "evaluate" && given?.context === "repl") consoleIsBusy = true;
    },
    onDidSendMessage({ event, command }: AdapterMessage) {
      if (event === "stopped") {
        if (!hasStopped) screen.open();
        hasStopped = true;
        screen.follow(session);
      } else if (command === "evaluate" && consoleIsBusy) {
        consoleIsBusy = false;
        void screen.refresh();
      }
    },
    onWillStopSession() {
      screen.follow(undefined);
      screen.close();
    },
  };
}

export function registerDebugger(): vscode.Disposable {
  const screen = new ScreenPanel();
  return vscode.Disposable.from(
    screen,
    vscode.commands.registerCommand("uit.showScreen", () => {
      screen.open();
    }),
    vscode.debug.registerDebugAdapterTrackerFactory("uit", {
      createDebugAdapterTracker: (session) => trackerFor(session, screen),
    }),
    vscode.debug.registerDebugAdapterDescriptorFactory("uit", {
      createDebugAdapterDescriptor: ({ workspaceFolder }) =>
        new vscode.DebugAdapterExecutable(programPath(), ["dap"], {
          cwd: workspaceFolder?.uri.fsPath ?? workspaceRoot(),
        }),
    }),
    vscode.debug.registerDebugConfigurationProvider("uit", {
      // With no launch.json, F5 gives an empty configuration.
      resolveDebugConfiguration: (_folder, given) =>
        given.type
          ? given
          : { ...given, type: "uit", request: "launch", name: "Debug this script", program: "${file}" },
    }),
  );
}

/** Debugs these tests of one script: all of them in one session if they are all it has, else each in its own. */
export async function debugScript(
  run: vscode.TestRun,
  script: vscode.TestItem,
  tests: vscode.TestItem[],
  token: vscode.CancellationToken,
): Promise<void> {
  if (!script.uri) return;
  const folder = vscode.workspace.getWorkspaceFolder(script.uri);
  const waiting = new Set(tests);
  const showOutcome = (result: Result): void => {
    const test = tests.find((each) => each.id === result.title);
    if (test && waiting.delete(test)) showResult(run, test, result, "");
  };
  for (const test of tests) run.started(test);
  const titles = tests.length === script.children.size && tests.length > 1 ? [undefined] : tests.map(({ id }) => id);
  for (const title of titles) {
    if (token.isCancellationRequested) break;
    const launch = { type: "uit", request: "launch", name: title ?? script.label, program: script.uri.fsPath, title };
    await debugUntilEnd(folder, launch, showOutcome, token);
  }
  for (const test of waiting) run.skipped(test);
}

async function debugUntilEnd(
  folder: vscode.WorkspaceFolder | undefined,
  launch: vscode.DebugConfiguration,
  onResult: (result: Result) => void,
  token: vscode.CancellationToken,
): Promise<void> {
  const testRun = randomUUID();
  const isOwn = (session: vscode.DebugSession): boolean => session.configuration["testRun"] === testRun;
  const subscriptions: vscode.Disposable[] = [];
  const ended = new Promise<void>((resolve) => {
    subscriptions.push(
      vscode.debug.onDidStartDebugSession((session) => {
        if (isOwn(session))
          subscriptions.push(token.onCancellationRequested(() => vscode.debug.stopDebugging(session)));
      }),
      vscode.debug.onDidReceiveDebugSessionCustomEvent(({ session, event, body }) => {
        if (isOwn(session) && event === "uit/result") onResult(body as Result);
      }),
      vscode.debug.onDidTerminateDebugSession((session) => {
        if (isOwn(session)) resolve();
      }),
    );
  });
  try {
    if (await vscode.debug.startDebugging(folder, { ...launch, testRun })) await ended;
  } finally {
    for (const subscription of subscriptions) subscription.dispose();
  }
}
