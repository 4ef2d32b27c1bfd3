// Builds pens.json in the working folder, as an AI agent would.
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const client = new Client({ name: "uit-tests", version: "1" });
await client.connect(new StdioClientTransport({ command: process.argv[2], args: ["agent", "mcp"] }));
const call = (name, args) => client.callTool({ name, arguments: args });
const ask = async (name, args) => JSON.parse((await call(name, args)).content[0].text);
const play = (step, params) => ask("do_action", { action: { action: "do", step, params } });

assert.deepEqual(
  (await client.listTools()).tools.map((tool) => tool.name),
  ["status", "describe_ui", "screenshot", "do_action", "batch", "vocabulary", "recording"],
);
await ask("recording", { op: "start", name: "Pens" });
assert.ok((await ask("vocabulary", { op: "list" })).steps.some((each) => each.step === "order-desk:addToCart"));
assert.ok((await play("openNewOrder", { customer: "Ada Shop Ltd" })).passed);
assert.ok((await call("do_action", { action: { action: "do", step: "fly" } })).isError);
const { choices } = (await ask("vocabulary", { op: "describe", step: "addToCart" })).parameters[0];
assert.ok((await play("addToCart", { product: choices.find((each) => each.startsWith("Gel pen, black")) })).passed);
assert.ok((await play("cartTotalIs", { total: "€1.44" })).passed);
const picture = (await call("screenshot", {})).content[1];
assert.equal(Buffer.from(picture.data, "base64").toString("latin1", 1, 4), "PNG");
assert.ok((await ask("recording", { op: "save", file: "pens.json" })).ok);
await client.close();
