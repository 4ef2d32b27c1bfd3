// Runs in a world of its own beside the page's scripts. `read` describes the page in uit's roles, and `act` changes it.
globalThis.uit ??= (() => {
  const ariaRoles = {
    button: "button", link: "link", checkbox: "checkbox", switch: "toggle", radio: "radio", textbox: "field",
    searchbox: "field", combobox: "combo", spinbutton: "spinbox", slider: "slider", progressbar: "progress",
    meter: "progress", list: "list", listbox: "list", tree: "tree", table: "table", grid: "table", treegrid: "table",
    listitem: "item", option: "item", treeitem: "item", row: "row", cell: "cell", gridcell: "cell", rowheader: "cell",
    columnheader: "header", tablist: "tabs", tab: "tab", menu: "menu", menubar: "menubar", menuitem: "menuitem",
    menuitemcheckbox: "menuitem", menuitemradio: "menuitem", toolbar: "toolbar", dialog: "dialog",
    alertdialog: "dialog", region: "section", radiogroup: "section", tabpanel: "section", none: "", presentation: "",
  };
  const tagRoles = {
    button: "button", summary: "button", textarea: "field", progress: "progress", meter: "progress", ul: "list",
    ol: "list", li: "item", option: "item", table: "table", tr: "row", td: "cell", fieldset: "section", dialog: "dialog",
  };
  const inputRoles = {
    button: "button", submit: "button", reset: "button", image: "button", file: "button", color: "button",
    checkbox: "checkbox", radio: "radio", password: "password", number: "spinbox", range: "slider", date: "spinbox",
    time: "spinbox", month: "spinbox", week: "spinbox", "datetime-local": "spinbox",
  };
  const namedByText = new Set(["button", "link", "checkbox", "radio", "toggle", "tab", "menuitem", "header"]);
  const inputs = new Set(["field", "password", "combo", "spinbox", "slider", "progress"]);
  const views = new Set(["list", "tree", "table"]);
  const undrawn = new Set(["script", "style", "template", "head", "noscript", "datalist", "title"]);

  // No two documents share an id. An odd one stands for the text of the element before it.
  let lastId = (Date.now() % 1e9) * 4e6;
  const documentId = lastId;
  const ids = new WeakMap();
  const listened = new WeakSet();
  let elements = new Map();
  let aim = null;
  let releases = 0;
  let drawn = false;
  requestAnimationFrame(() => requestAnimationFrame(() => (drawn = true)));

  // While text is gathered, \0 and \x01 stand for the spaces and line breaks that preformatted text keeps.
  const tidy = (text) => text.replace(/ *\n[ \n]*/g, "\n").replace(/ {2,}/g, " ").trim().replaceAll("\0", " ").replaceAll("\x01", "\n");
  const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
  const elementOf = (id) => elements.get(id - (id % 2));
  const outerOf = (node) => node.assignedSlot ?? node.parentNode ?? node.host ?? node.defaultView?.frameElement;
  const aria = (element, name) => element.getAttribute("aria-" + name);

  function idOf(element) {
    if (!ids.has(element)) ids.set(element, (lastId += 2));
    elements.set(ids.get(element), element);
    return ids.get(element);
  }

  function roleOf(element, style) {
    const tag = element.localName;
    const told = ariaRoles[element.getAttribute("role")?.split(" ")[0]];
    if (told !== undefined) return told;
    if (tag === "input") return inputRoles[element.type] ?? "field";
    if (tag === "select") return element.multiple || element.size > 1 ? "list" : "combo";
    if (tag === "a" && element.hasAttribute("href")) return "link";
    if (tag === "th") return element.parentElement.querySelector(":scope > td") ? "cell" : "header";
    if (element.isContentEditable && !element.parentElement?.isContentEditable) return "field";
    if (tagRoles[tag]) return tagRoles[tag];
    const isGroup = tag === "section" || tag === "form" || element.getAttribute("role") === "group";
    if (isGroup && (aria(element, "label") || aria(element, "labelledby"))) return "section";
    const pointsAtIt = style.cursor === "pointer" && styleOf(element.parentElement ?? element).cursor !== "pointer";
    return tag !== "label" && (pointsAtIt || element.hasAttribute("onclick")) ? "clickable" : "";
  }

  function isInvisible(element, style) {
    if (style.display === "contents" || element.localName === "option" || element.localName === "optgroup")
      return element.hidden;
    if (style.visibility !== "visible" || style.opacity === "0" || !element.getClientRects().length) return true;
    const box = element.getBoundingClientRect();
    const isTiny = (box.width <= 1 || box.height <= 1) && style.overflow !== "visible" && element.localName !== "body";
    return isTiny || (style.position === "absolute" && box.right + scrollX < -box.width && style.direction === "ltr");
  }

  // A styled check box is often an invisible input with a label that is drawn in its place.
  function faceOf(element) {
    if (element.localName === "option" && element.closest("select")?.size <= 1) return element.closest("select");
    const isBox = element.type === "checkbox" || element.type === "radio";
    return (isBox && isInvisible(element, styleOf(element)) && element.labels?.[0]) || element;
  }

  // In the coordinates of the outermost document.
  function placeOf(thing, view) {
    let { left, top, width, height } = thing;
    for (; view !== window && view.frameElement; view = view.parent) {
      const frame = view.frameElement.getBoundingClientRect();
      left += frame.left + view.frameElement.clientLeft;
      top += frame.top + view.frameElement.clientTop;
    }
    return [left, top, width, height];
  }

  function ownTextOf(label) {
    const isControl = (node) => node.matches?.("input, select, textarea, button");
    return [...label.childNodes].map((node) => (isControl(node) ? "" : node.data ?? ownTextOf(node))).join("");
  }

  function nameOf(element) {
    const root = element.getRootNode();
    const givers = aria(element, "labelledby")?.split(" ").map((id) => root.getElementById(id)) ??
      (aria(element, "label") ? [] : [...(element.labels ?? []), element.caption, element.querySelector(":scope > legend")]);
    const name = givers.filter(Boolean).map(ownTextOf).join(" ") || aria(element, "label") || element.alt || "";
    return name.replace(/\s+/g, " ").trim();
  }

  function statesOf(element, role) {
    const flag = (name) => (aria(element, name) === null ? undefined : aria(element, name) === "true");
    const isBox = element.localName === "input" && (element.type === "checkbox" || element.type === "radio");
    const partial = element.indeterminate === true || aria(element, "checked") === "mixed";
    const isEditable = element.isContentEditable || (element.readOnly === false && role !== "slider");
    return {
      enabled: !element.matches(":disabled") && !element.closest("[aria-disabled=true]"),
      focused: element.getRootNode().activeElement === element,
      checked: isBox ? element.checked && !partial : flag("checked") ?? flag("pressed"),
      partial,
      selected: element.localName === "option" ? element.selected : flag("selected"),
      expanded: element.localName === "summary" ? element.parentElement.open : flag("expanded"),
      readonly: inputs.has(role) ? !isEditable : undefined,
    };
  }

  function describeValue(element, node, text) {
    const tag = element.localName;
    if (tag === "input" && node.role === "button") node.title = node.text = element.value;
    else if (tag === "select") node.text = element.selectedOptions[0]?.label ?? "";
    else if (tag === "option") node.title = node.text = element.label;
    else if (inputs.has(node.role)) node.text = String(element.value ?? aria(element, "valuenow") ?? text);
    if (tag === "option") node.isNativeOption = true;
    if (node.role === "link") node.value = element.getAttribute("href") ?? "";
    node.hasTextKeys = !["date", "time", "month", "week", "datetime-local"].includes(element.type);
    if (node.role !== "slider" && node.role !== "progress" && (node.role !== "spinbox" || !node.hasTextKeys)) return;
    const bound = (own, told, usual) => parseFloat(own || aria(element, told) || usual);
    const limit = node.role === "spinbox" ? 1e300 : 0;
    node.range = [bound(element.min, "valuemin", -limit), bound(element.max, "valuemax", limit || 100)];
  }

  function describe(element, role, shows) {
    const face = faceOf(element);
    const place = placeOf(face.getBoundingClientRect(), element.ownerDocument.defaultView);
    const node = { id: idOf(element), role, shows, place, name: nameOf(element), htmlId: element.id, children: [] };
    node.placeholder = element.getAttribute("placeholder") ?? "";
    node.tooltip = element.getAttribute("title") ?? "";
    node.states = statesOf(element, role);
    const overflows = face.scrollWidth > face.clientWidth + 1 || face.scrollHeight > face.clientHeight + 1;
    node.truncated = overflows && /hidden|clip/.test(styleOf(face).overflow);
    return node;
  }

  function childrenOf(element) {
    if (element.localName === "slot" && element.assignedNodes().length) return element.assignedNodes();
    // Text that lies directly in a closed <details> has no style to say that it is hidden.
    if (element.localName === "details" && !element.open) return element.children;
    return ["textarea", "canvas", "video", "audio"].includes(element.localName) ? [] : (element.shadowRoot ?? element).childNodes;
  }

  // Gives the nodes in it, all its text, the text that runs on in the block around it, and the text outside its lists.
  function visitChildren(element, style, shows, inControl) {
    const all = { nodes: [], whole: "", run: "", head: "" };
    const keepsSpaces = style.whiteSpace.startsWith("pre") && style.whiteSpace !== "pre-line";
    for (const child of childrenOf(element)) {
      let part = null;
      if (child.nodeType === Node.TEXT_NODE) {
        const text = keepsSpaces ? child.data.replaceAll(" ", "\0").replaceAll("\n", "\x01") : child.data.replace(/[ \t\r\n]+/g, " ");
        part = { nodes: [], whole: text, run: text, head: text };
      } else if (child.nodeType === Node.ELEMENT_NODE && !undrawn.has(child.localName)) {
        part = visit(child, shows, inControl);
      }
      for (const node of part?.nodes ?? []) all.nodes.push(node);
      for (const key of part && !(shows && part.isHidden) ? ["whole", "run", "head"] : []) all[key] += part[key];
    }
    return all;
  }

  function visitFrame(frame, shows) {
    const inner = frame.contentDocument?.documentElement;
    if (inner) return { ...visitDocument(frame.contentDocument, shows), run: "", isHidden: !shows };
    const node = describe(frame, "element", shows);
    node.unread = frame.localName === "iframe" ? "it has a frame from another origin" : "it has a plugin";
    return { nodes: shows ? [node] : [], whole: "", run: "", head: "" };
  }

  function visit(element, parentShows, inControl) {
    const tag = element.localName;
    if (tag === "br") return { nodes: [], whole: "\n", run: "\n", head: "\n" };
    const style = styleOf(element);
    const face = tag === "input" ? faceOf(element) : element;
    const shows = parentShows && !isInvisible(face, face === element ? style : styleOf(face));
    if (tag === "iframe" || tag === "frame" || tag === "embed") return visitFrame(element, shows);
    const role = roleOf(element, style);
    const isControl = namedByText.has(role) || inputs.has(role) || tag === "option";
    const inner = visitChildren(element, style, shows, inControl || (isControl && role !== "header"));
    const isInline = (style.display === "inline" || style.display === "contents") && tag !== "label";
    const edge = isInline || style.display.startsWith("inline") ? "" : style.display === "table-cell" ? " " : "\n";
    const runsOn = isInline && (!isControl || role === "link");
    const isNamed = element.id || element.matches("[aria-label], [aria-labelledby], [title], img[alt], [role=status], [role=alert]");
    const text = inControl || (isControl && role !== "header") || (runsOn && !isNamed && !role) ? "" : tidy(inner.run);
    const isRepeated = inner.nodes.some((node) => node.role === "label" && node.text === text);
    const isLabel = !role && ((text && (element.id || !isRepeated)) || (element.id && !element.childElementCount && !isBlank(tag)));
    let nodes = inner.nodes;
    if (role || isLabel || isNamed) {
      const node = describe(element, role || (isLabel ? "label" : "element"), shows);
      node.text = isLabel ? text : tidy(role === "item" ? inner.head : inner.whole);
      node.title = isLabel || namedByText.has(role) || role === "item" ? node.text : "";
      if (role === "button" && !node.title) node.name ||= element.querySelector("img[alt]")?.alt ?? "";
      describeValue(element, node, node.text);
      if (role && text && !isRepeated)
        nodes.unshift({ id: node.id + 1, role: "label", shows, place: node.place, text, title: text, truncated: node.truncated, states: { enabled: node.states.enabled } });
      node.children = nodes;
      nodes = [node];
    }
    const whole = tag === "select" ? "" : edge + inner.whole + edge;
    const head = views.has(role) || element.getAttribute("role") === "group" || (isControl && role !== "link") ? "" : edge + inner.head + edge;
    return { nodes, whole, head, run: runsOn ? inner.run : edge, isHidden: !shows };
  }

  function isBlank(tag) {
    return ["canvas", "img", "svg", "video", "hr", "input"].includes(tag);
  }

  function visitDocument(page, shows) {
    for (const type of listened.has(page) ? [] : ["pointerup", "keyup"])
      page.defaultView.addEventListener(type, (event) => (releases += event.isTrusted), true);
    listened.add(page);
    return visit(page.documentElement, shows, false);
  }

  function topElementAt(root, x, y) {
    const top = root.elementFromPoint(x, y);
    if (top?.shadowRoot && top.shadowRoot !== root) return topElementAt(top.shadowRoot, x, y) ?? top;
    if (!top?.contentDocument) return top;
    const frame = top.getBoundingClientRect();
    return topElementAt(top.contentDocument, x - frame.left - top.clientLeft, y - frame.top - top.clientTop);
  }

  // The given occurrence of some words in the element's text.
  function rangeOfWords(element, words, occurrence) {
    const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const pieces = [];
    while (walker.nextNode()) pieces.push(walker.currentNode);
    const pattern = words.replace(/[^\p{L}\p{N}\s]/gu, (mark) => `\\u{${mark.codePointAt(0).toString(16)}}`).replace(/\s+/g, "\\s*");
    const match = [...pieces.map((piece) => piece.data).join("").matchAll(new RegExp(pattern, "gu"))][occurrence];
    if (!match) return null;
    const range = element.ownerDocument.createRange();
    let start = 0;
    for (const piece of pieces) {
      const end = match.index + match[0].length - start;
      if (match.index >= start && match.index < start + piece.length) range.setStart(piece, match.index - start);
      if (end > 0 && end <= piece.length) range.setEnd(piece, end);
      start += piece.length;
    }
    return range;
  }

  // A point at which the element that is aimed at takes a click itself, or else lets something plain in it take it.
  function pointOfAim() {
    const element = aim && elementOf(aim.id);
    if (!element) return null;
    const face = faceOf(element);
    const thing = aim.words ? rangeOfWords(face, aim.words, aim.occurrence) : face;
    const spots = [[0.5, 0.5], ...[0.1, 0.3, 0.5, 0.7, 0.9].flatMap((y) => [0.1, 0.3, 0.5, 0.7, 0.9].map((x) => [x, y]))];
    let onControl = null;
    for (const box of thing?.getClientRects() ?? []) {
      const [left, top, width, height] = placeOf(box, face.ownerDocument.defaultView);
      for (const [x, y] of spots) {
        const point = [Math.floor(left + x * width), Math.floor(top + y * height)];
        let hit = topElementAt(document, ...point);
        let passesControl = false;
        for (; hit && hit !== face && hit.control !== element; hit = outerOf(hit))
          passesControl ||= hit.matches?.("a[href], button, input, select, textarea, [role=button]");
        if (hit && !passesControl) return point;
        if (hit) onControl ??= point;
      }
    }
    return onControl;
  }

  function changed(element) {
    for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
  }

  const acts = {
    aim(element, command) {
      aim = command;
      const face = faceOf(element);
      face.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      // A bar that stays in place may lie over the edge of the view.
      if (!pointOfAim()) face.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    },
    focus: (element) => element.focus(),
    click: (element) => element.click(),
    selectAll: (element) => (element.select ? element.select() : element.ownerDocument.getSelection().selectAllChildren(element)),
    setText(element, { text }) {
      if (element.value === undefined) element.textContent = text;
      else element.value = text;
      changed(element);
    },
    choose(option) {
      option.closest("select").selectedIndex = option.index;
      changed(option.closest("select"));
    },
  };

  return {
    read() {
      elements = new Map();
      const { nodes, whole } = document.documentElement ? visitDocument(document, true) : { nodes: [], whole: "" };
      const loading = document.readyState === "loading";
      return JSON.stringify({ document: documentId, address: location.href, loading, drawn, releases, nodes, text: tidy(whole), aimed: aim?.id, point: pointOfAim() });
    },
    count: () => JSON.stringify({ document: documentId, releases }),
    act(command) {
      if (elementOf(command.id)) acts[command.act](elementOf(command.id), command);
    },
  };
})();
