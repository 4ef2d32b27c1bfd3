// Finds the uit program.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";

export function workspaceRoot(): string {
  return vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
}

function isOnPath(name: string): boolean {
  return (process.env["PATH"] ?? "").split(path.delimiter).some((folder) => existsSync(path.join(folder, name)));
}

export function programPath(): string {
  const setting = vscode.workspace.getConfiguration("uit").get<string>("path")?.trim() || "uit";
  const bundled = path.join(__dirname, "bundled/bin/uit");
  if (setting === "uit" && !isOnPath(setting) && existsSync(bundled)) return bundled;
  const expanded = setting.replace(/^~(?=\/)/, homedir).replace("${workspaceFolder}", workspaceRoot);
  return expanded.includes("/") ? path.resolve(workspaceRoot(), expanded) : expanded;
}

/** Says why the program cannot be used, if it cannot. */
export async function faultOfProgram(program: string): Promise<string | undefined> {
  try {
    const { stdout } = await promisify(execFile)(program, ["--version"], { timeout: 30_000 });
    return stdout.startsWith("uit ") ? undefined : `"${program}" is not the uit program.`;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ENOENT") return `uit could not be started: ${message.trim()}.`;
    return program.includes("/") ? `uit was not found at "${program}".` : `"${program}" was not found on the PATH.`;
  }
}
