// The list of tests: its search and filters, and the address that holds them.
const bar = document.querySelector("nav");
const search = document.getElementById("search");
const tagFilter = document.getElementById("tag");
const mostHitsShown = 200;
const entries = [...document.querySelectorAll("[data-status]")].map((element) => ({ element }));
let address = new URLSearchParams();

// Changes the address in place. An empty value takes its name out.
function note(values) {
  for (const [name, value] of Object.entries(values)) {
    if (value) address.set(name, value);
    else address.delete(name);
  }
  history.replaceState(null, "", `#${address}`);
}

const entities = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
const plain = (markup) =>
  markup
    .replace(/<span class="time">.*?<\/span>|<a class="link".*?<\/a>|<\/?(?:del|ins|i|span)>/g, "")
    .replace(/<[^>]*>/g, "\n")
    .replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => (code ? String.fromCodePoint(code) : (entities[name] ?? " ")));

// A line for each title, step and message. It is taken before the page adds anything of its own to the test.
function textOf(entry) {
  entry.text ??= plain(entry.element.innerHTML);
  return (entry.lowerText ??= entry.text.toLowerCase());
}

function marked(text, words) {
  const pattern = words.map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|");
  if (!pattern) return [text];
  return text.split(new RegExp(`(${pattern})`, "iu")).map((piece, index) => (index % 2 ? make("mark", {}, piece) : piece));
}

// Marks the words in the title, and quotes the line that has most of them if the title lacks one.
function showHit(entry, words) {
  const title = entry.element.querySelector(".title");
  if (!title || (words.length === 0 && !entry.showsHit)) return;
  entry.showsHit = words.length > 0;
  title.replaceChildren(...marked(title.textContent, words));
  entry.element.querySelector(".hit")?.remove();
  const missing = words.filter((word) => !title.textContent.toLowerCase().includes(word));
  if (missing.length === 0) return;
  const score = (line) => missing.filter((word) => line.toLowerCase().includes(word)).length;
  const line = entry.text.split("\n").reduce((best, each) => (score(each) > score(best) ? each : best), "").trim();
  const start = Math.max(0, Math.min(...missing.map((word) => line.toLowerCase().indexOf(word) >>> 0)) - 60);
  const quote = (start > 0 ? "…" : "") + line.slice(start, start + 160) + (line.length > start + 160 ? "…" : "");
  title.closest("summary").append(make("span", { className: "hit dim", line }, ...marked(quote, words)));
}

function filter() {
  const [status, tag] = [address.get("status"), address.get("tag")];
  const words = (address.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const counts = { all: 0, failed: 0, flaky: 0, passed: 0, skipped: 0 };
  let shown = 0;
  for (const entry of entries) {
    const { element } = entry;
    const matches =
      (!tag || element.dataset.tags?.split(" ").includes(tag)) && words.every((word) => textOf(entry).includes(word));
    const hidden = !matches || (status !== null && !element.dataset.status.includes(status));
    if (element.hidden !== hidden) element.hidden = hidden;
    if (!element.matches(".test")) continue;
    if (matches) for (const name of ["all", element.dataset.status]) counts[name] += 1;
    showHit(entry, !hidden && ++shown <= mostHitsShown ? words : []);
  }
  for (const group of document.querySelectorAll(".tests")) group.hidden = !group.querySelector(".test:not([hidden])");
  for (const choice of bar.querySelectorAll("[name=status]")) {
    choice.checked = choice.value === (status ?? "all");
    choice.nextElementSibling.textContent = counts[choice.value];
  }
  Object.assign(tagFilter, { hidden: !tag, textContent: `@${tag} ✕` });
  document.getElementById("none").hidden = shown > 0;
}

function open(test) {
  textOf(entries.find((entry) => entry.element === test));
  prepare(test);
}

function goTo(step) {
  unfoldTo(step);
  choose(step);
  step.focus({ preventScroll: true });
  step.scrollIntoView({ block: "nearest" });
  const test = step.closest(".test");
  note({ test: test.id.replace("test=", ""), step: stepsIn(test).indexOf(step) + 1 });
}

function goToLine(test, line) {
  const holder = [...test.querySelectorAll("h3, dd, .step, pre")].find((each) => each.textContent.includes(line));
  if (holder?.matches(".step")) return goTo(holder);
  if (holder) unfoldTo(holder);
  holder?.scrollIntoView({ block: "nearest" });
}

function followAddress() {
  address = new URLSearchParams(location.hash.slice(1));
  search.value = address.get("q") ?? "";
  filter();
  const test = document.getElementById(`test=${address.get("test")}`);
  if (!test) return;
  open(test);
  test.open = true;
  test.querySelector("summary").focus({ preventScroll: true });
  test.scrollIntoView();
  const step = stepsIn(test)[address.get("step") - 1];
  if (step) goTo(step);
}

bar.hidden = false;
const measureBar = () => document.documentElement.style.setProperty("--bar", `${bar.offsetHeight}px`);
new ResizeObserver(measureBar).observe(bar);
bar.addEventListener("input", () => {
  const status = bar.querySelector("[name=status]:checked")?.value;
  note({ q: search.value, status: status === "all" ? "" : status, test: "", step: "" });
  filter();
});

document.addEventListener("click", (event) => {
  const [tag, hit, step, test] = ["button.tag", ".hit", ".step", ".test"].map((kind) => event.target.closest(kind));
  if (test) open(test);
  if (tag) {
    note({ tag: tag === tagFilter ? "" : tag.textContent.slice(1), test: "", step: "" });
    filter();
  } else if (hit) {
    test.open = true;
    goToLine(test, hit.line);
  } else if (step) {
    goTo(step);
  }
  if (tag || hit) event.preventDefault();
});

// The browser's own search opens tests too.
document.addEventListener("toggle", ({ target }) => target.matches(".test[open]") && open(target), true);

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input")) return;
  const test = event.target.closest(".test") ?? (event.target === document.body && document.querySelector(".test[open]:not([hidden])"));
  const current = test?.open && test.querySelector(".step[aria-current]");
  // With nothing in focus, up and down still scroll the page.
  if (!current || (event.target === document.body && !/Left|Right/.test(event.key))) return;
  const next = stepAfterKey(current, event.key);
  if (!next) return;
  event.preventDefault();
  goTo(next);
});

// A browser scrolls a focused element into view only if it is outside the window, and behind the bar is not.
document.addEventListener("focusin", ({ target }) => {
  if (!bar.contains(target) && target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest" });
});

addEventListener("hashchange", followAddress);
document.querySelectorAll(".test[open]").forEach(open);
measureBar();
followAddress();
