// Keeps Test Explorer's tree in step with the scripts. The language server finds the tests.

import * as vscode from "vscode";
import type { LanguageClient, Range } from "vscode-languageclient/node";

import { runTests } from "./run";

interface Script {
  uri: string;
  tests: { title: string; tags: string[]; range: Range }[];
}

/** uit runs what is on disk. Gives the names of the edited files that could not be saved. */
async function saveSources(): Promise<string[]> {
  const sources = vscode.workspace.textDocuments.filter(
    (document) => !document.isUntitled && (document.languageId === "uit" || document.uri.path.endsWith("/uit.toml")),
  );
  for (const document of sources) {
    // The editor saves too as a run starts, and that cancels a save that is under way.
    for (let tries = 0; tries < 3 && document.isDirty; tries++) await document.save();
  }
  return sources.filter((document) => document.isDirty).map(({ uri }) => vscode.workspace.asRelativePath(uri));
}

export class TestExplorer {
  private readonly controller = vscode.tests.createTestController("uit", "uit");
  private readonly subscriptions: { dispose(): unknown }[];

  constructor(private readonly client: LanguageClient) {
    const watcher = vscode.workspace.createFileSystemWatcher("**/*.uit");
    this.subscriptions = [
      this.controller,
      watcher,
      watcher.onDidCreate((uri) => this.update(uri)),
      watcher.onDidChange((uri) => this.update(uri)),
      watcher.onDidDelete((uri) => {
        this.controller.items.delete(uri.toString());
      }),
      // The server publishes a script's diagnostics once it has seen an edit to it or to its vocabularies.
      vscode.languages.onDidChangeDiagnostics(({ uris }) => Promise.all(uris.map((uri) => this.update(uri)))),
    ];
    this.controller.resolveHandler = this.controller.refreshHandler = () => this.updateAll();
    const { Run, Debug } = vscode.TestRunProfileKind;
    for (const [label, kind, flags] of [
      ["Run", Run, []],
      ["Run and show the app", Run, ["--demo"]],
      ["Debug", Debug, []],
    ] as const) {
      const handler = (request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> =>
        this.run(request, flags, token);
      this.controller.createRunProfile(label, kind, handler, flags.length === 0);
    }
    void this.updateAll();
    for (const document of vscode.workspace.textDocuments) void this.update(document.uri);
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async run(
    request: vscode.TestRunRequest,
    flags: readonly string[],
    token: vscode.CancellationToken,
  ): Promise<void> {
    const unsaved = await saveSources();
    // The tree may be behind the files, and "all" must be all that there is now.
    if (!request.include) await this.updateAll();
    for (const uri of new Set(request.include?.map((item) => item.uri))) if (uri) await this.update(uri);
    await runTests(this.controller, request, flags, token, unsaved);
  }

  private async updateAll(): Promise<void> {
    const scripts = await this.client.sendRequest<Script[]>("uit/tests", {});
    const found = new Set(scripts.map((script) => vscode.Uri.parse(script.uri).toString()));
    for (const [id] of [...this.controller.items]) {
      if (!found.has(id)) this.controller.items.delete(id);
    }
    for (const script of scripts) this.show(script);
  }

  private async update(uri: vscode.Uri): Promise<void> {
    if (uri.scheme !== "file" || !uri.path.endsWith(".uit") || !this.client.isRunning()) return;
    const scripts = await this.client.sendRequest<Script[]>("uit/tests", { textDocument: { uri: uri.toString() } });
    for (const script of scripts) this.show(script);
  }

  private show(script: Script): void {
    const uri = vscode.Uri.parse(script.uri);
    const id = uri.toString();
    if (script.tests.length === 0 || uri.scheme !== "file") {
      this.controller.items.delete(id);
      return;
    }
    const file =
      this.controller.items.get(id) ?? this.controller.createTestItem(id, vscode.workspace.asRelativePath(uri), uri);
    // A script with an error may have one title twice.
    const tests = new Map<string, vscode.TestItem>();
    for (const { title, tags, range } of script.tests) {
      const test = file.children.get(title) ?? this.controller.createTestItem(title, title, uri);
      test.range = this.client.protocol2CodeConverter.asRange(range);
      test.tags = tags.map((tag) => new vscode.TestTag(tag));
      tests.set(title, test);
    }
    file.children.replace([...tests.values()]);
    this.controller.items.add(file);
  }
}
