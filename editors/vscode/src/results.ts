// From the results.json of `uit run --report` to what Test Explorer shows.

import * as path from "node:path";
import * as vscode from "vscode";

interface Failure {
  reason: string;
  message: string;
  notes: string[];
  trace: { text: string; file: string; line: number }[];
  expected?: string;
  seen?: string;
  screenshot?: string;
}

export interface Result {
  title: string;
  file: string;
  status: "passed" | "failed" | "flaky" | "skipped";
  seconds: number;
  failures: Failure[];
}

/** The command of the button on a failure's message. The editor hands it a copy, of which the last line names the file. */
export async function openScreenshot({ message }: { message: vscode.TestMessage }): Promise<void> {
  const file = typeof message.message === "string" ? /\nscreenshot: (.*)$/.exec(message.message)?.[1] : undefined;
  if (file !== undefined)
    await vscode.commands.executeCommand("vscode.open", vscode.Uri.file(file), vscode.ViewColumn.Beside);
}

function messageOf(failure: Failure, test: vscode.TestItem, report: string): vscode.TestMessage {
  const [first, ...deeper] = failure.trace;
  const lines = [
    `${failure.message} [${failure.reason}]`,
    ...failure.notes,
    ...deeper.map((step) => `in ${path.basename(step.file)}:${step.line.toString()}: ${step.text}`),
    ...(failure.screenshot === undefined ? [] : [`screenshot: ${path.resolve(report, failure.screenshot)}`]),
  ];
  const message = new vscode.TestMessage(lines.join("\n"));
  if (failure.screenshot !== undefined) message.contextValue = "withScreenshot";
  if (failure.expected !== undefined && failure.seen !== undefined) {
    message.expectedOutput = failure.expected;
    message.actualOutput = failure.seen;
  }
  const line = first && first.line > 0 ? first.line - 1 : (test.range?.start.line ?? 0);
  if (test.uri) message.location = new vscode.Location(test.uri, new vscode.Position(line, 0));
  return message;
}

export function showResult(run: vscode.TestRun, test: vscode.TestItem, result: Result, report: string): void {
  const milliseconds = result.seconds * 1000;
  if (result.status === "failed") {
    run.failed(
      test,
      result.failures.map((failure) => messageOf(failure, test, report)),
      milliseconds,
    );
  } else if (result.status === "skipped") {
    run.skipped(test);
  } else {
    run.passed(test, milliseconds);
  }
}
