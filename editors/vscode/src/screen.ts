// The panel that shows the screen of a stopped test's app. A click there inserts the element's target into the script.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";

interface Pointing {
  x: number;
  y: number;
  isClick: boolean;
}

// It asks about one point at a time, so that a moving pointer piles up no requests.
const pageScript = `
const editor = acquireVsCodeApi();
const [status, picture, mark] = ["status", "picture", "mark"].map((id) => document.getElementById(id));
let isAsking = false;
let latest;
function point(event, isClick) {
  const scale = picture.naturalWidth / picture.clientWidth;
  const pointing = { x: Math.floor(event.offsetX * scale), y: Math.floor(event.offsetY * scale), isClick };
  if (isAsking && !isClick) return void (latest = event);
  isAsking = true;
  editor.postMessage(pointing);
}
picture.addEventListener("pointermove", (event) => point(event, false));
picture.addEventListener("click", (event) => point(event, true));
addEventListener("message", ({ data }) => {
  isAsking = false;
  status.textContent = data.target ?? data.status;
  if (data.png) picture.src = "data:image/png;base64," + data.png;
  if ("isLive" in data) picture.className = data.isLive ? "" : "stale";
  mark.hidden = !data.target;
  const across = (pixels) => (100 * pixels) / picture.naturalWidth + "%";
  const down = (pixels) => (100 * pixels) / picture.naturalHeight + "%";
  Object.assign(mark.style, { left: across(data.x), top: down(data.y), width: across(data.width), height: down(data.height) });
  if (latest) point(latest, false);
  latest = undefined;
});
editor.postMessage("ready");`;

const pageStyle = `
#status { min-height: 2.8em; margin: .6em 0 .2em; font-family: var(--vscode-editor-font-family); }
#frame { position: relative; width: fit-content; }
#picture { display: block; max-width: 100%; max-height: none; cursor: crosshair; }
#picture:not([src]) { display: none; }
#picture.stale { opacity: .4; pointer-events: none; }
#mark { position: absolute; outline: 2px solid #e61e5a; background: #e61e5a22; pointer-events: none; }`;

const advice = "Click an element to insert its target at the cursor.";

function pageWith(nonce: string): string {
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'">
<style nonce="${nonce}">${pageStyle}</style></head><body><p id="status" role="status"></p>
<div id="frame"><img id="picture" alt="The app's screen"><div id="mark" hidden></div></div>
<script nonce="${nonce}">${pageScript}</script></body></html>`;
}

async function insertInto(last: vscode.TextEditor, target: string): Promise<void> {
  const options = { viewColumn: last.viewColumn ?? vscode.ViewColumn.One, selection: last.selection };
  const editor = await vscode.window.showTextDocument(last.document, options);
  const { start } = editor.selection;
  const needsSpace = /\S$/.test(editor.document.lineAt(start).text.slice(0, start.character));
  await editor.insertSnippet(new vscode.SnippetString().appendText((needsSpace ? " " : "") + target));
}

export class ScreenPanel {
  private panel: vscode.WebviewPanel | undefined;
  private stopped: vscode.DebugSession | undefined;
  private lastEditor = vscode.window.activeTextEditor;
  private readonly subscription = vscode.window.onDidChangeActiveTextEditor((editor) => {
    if (editor?.document.languageId === "uit") this.lastEditor = editor;
  });

  dispose(): void {
    this.subscription.dispose();
    this.close();
  }

  open(): void {
    if (this.panel) return;
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.panel = vscode.window.createWebviewPanel("uit.screen", "App Screen", place, { enableScripts: true });
    this.panel.onDidDispose(() => (this.panel = undefined));
    this.panel.webview.onDidReceiveMessage((message: Pointing | "ready") =>
      message === "ready" ? this.refresh() : this.point(message),
    );
    this.panel.webview.html = pageWith(randomUUID());
  }

  close(): void {
    this.panel?.dispose();
  }

  /** Takes the session whose test stands still, or nothing while it runs. */
  follow(stopped: vscode.DebugSession | undefined): void {
    this.stopped = stopped;
    void this.refresh();
  }

  async refresh(): Promise<void> {
    if (!this.panel) return;
    try {
      if (!this.stopped) throw new Error("The screen shows while a test is stopped.");
      const { png } = (await this.stopped.customRequest("uit/screen")) as { png: string };
      this.tell({ png, isLive: true, status: advice });
    } catch (error) {
      this.tell({ isLive: false, status: (error as Error).message });
    }
  }

  private tell(message: object): void {
    void this.panel?.webview.postMessage(message);
  }

  private async point({ x, y, isClick }: Pointing): Promise<void> {
    try {
      const found = (await this.stopped?.customRequest("uit/targetAt", { x, y })) as { target?: string } | undefined;
      this.tell({ status: advice, ...found });
      if (!isClick || found?.target === undefined) return;
      if (this.lastEditor?.document.languageId !== "uit") throw new Error("Put the cursor in a script first.");
      await insertInto(this.lastEditor, found.target);
    } catch (error) {
      this.tell({ status: (error as Error).message });
    }
  }
}
