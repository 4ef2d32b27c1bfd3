import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { registerDebugger } from "./debug";
import { faultOfProgram, programPath, workspaceRoot } from "./program";
import { TestExplorer } from "./explorer";
import { openScreenshot } from "./results";

let running: { client: LanguageClient; explorer: TestExplorer } | undefined;
// Starts and stops take turns, so that there are never two servers.
let lastChange = Promise.resolve();

async function reportMissingProgram(fault: string): Promise<void> {
  const advice = "Install uit, or set uit.path to where it is.";
  if (await vscode.window.showErrorMessage(`${fault} ${advice}`, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "uit.path");
  }
}

async function start(outputChannel: vscode.OutputChannel): Promise<void> {
  const command = programPath();
  const fault = await faultOfProgram(command);
  if (fault !== undefined) {
    void reportMissingProgram(fault);
    return;
  }
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "uit" }));
  const server = { command, args: ["lsp"], options: { cwd: workspaceRoot() } };
  const client = new LanguageClient("uit", "uit", server, { documentSelector, outputChannel });
  await client.start();
  running = { client, explorer: new TestExplorer(client) };
}

async function stop(): Promise<void> {
  const stopping = running;
  running = undefined;
  stopping?.explorer.dispose();
  if (stopping?.client.isRunning()) await stopping.client.stop();
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("uit");
  const log = (error: unknown): void => {
    output.appendLine(String(error));
  };
  const restart = (): Promise<void> =>
    (lastChange = lastChange
      .then(stop)
      .catch(log)
      .then(() => start(output))
      .catch(log));
  context.subscriptions.push(
    output,
    registerDebugger(),
    vscode.commands.registerCommand("uit.restart", restart),
    vscode.commands.registerCommand("uit.openScreenshot", openScreenshot),
    vscode.workspace.onDidChangeConfiguration((change) =>
      change.affectsConfiguration("uit.path") ? restart() : undefined,
    ),
  );
  await restart();
}

export function deactivate(): Promise<void> {
  return lastChange.then(stop);
}
