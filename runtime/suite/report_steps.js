// An open test: the screen and the output of the chosen step, and the slider of compared pictures.
const narrow = matchMedia("(max-width: 50rem)");

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const stepsIn = (test) => [...test.querySelectorAll(".step")];
const isFolded = (step) => step.closest("li").closest(".steps details:not([open])") !== null;

// Does its work once for each test, when that is first opened.
function prepare(test) {
  if (test.prepared) return;
  test.prepared = true;
  const packed = test.querySelector("script");
  if (packed) packed.outerHTML = packed.textContent;
  for (const pictures of test.querySelectorAll(".pictures")) addSlider(pictures);
  const steps = stepsIn(test);
  for (const step of steps) step.tabIndex = -1;
  if (steps.length === 0) return;
  if (test.querySelector(".step[data-picture], .step samp")) {
    test.viewer = make("figure", { className: "viewer" });
    test.querySelector(".run").classList.add("illustrated");
  }
  for (const link of test.querySelectorAll(".screenshot"))
    link.hidden = steps.some((step) => step.dataset.picture === link.getAttribute("href"));
  const broken = test.querySelector(".broke");
  choose(broken ? stepsIn(broken).at(-1) : steps.findLast((step) => !isFolded(step)));
}

// A step with no picture of its own shows the screen as the last act left it.
function pictureFor(step, steps) {
  if (step.dataset.picture) {
    const caption = "failure" in step.dataset ? "The screen as this step failed" : "The screen after this step";
    return { ...step.dataset, caption };
  }
  const earlier = steps
    .slice(0, steps.indexOf(step))
    .findLast((other) => other.dataset.picture && !other.parentElement.contains(step));
  if (!earlier) return { caption: "No picture was kept of this step" };
  return { picture: earlier.dataset.picture, caption: "The last screen before this step" };
}

function markedPicture({ picture, target, caption }) {
  const image = make("img", { src: picture, alt: caption });
  const link = make("a", { href: picture, title: "Full size" }, image);
  if (!target) return link;
  const [x, y, width, height] = target.split(" ").map(Number);
  image.addEventListener("load", () => {
    const across = (pixels) => `${(100 * pixels) / image.naturalWidth}%`;
    const down = (pixels) => `${(100 * pixels) / image.naturalHeight}%`;
    const mark = make("span", { className: "target" });
    Object.assign(mark.style, { left: across(x), top: down(y), width: across(width), height: down(height) });
    link.append(mark);
  });
  return link;
}

function choose(step) {
  const test = step.closest(".test");
  const steps = stepsIn(test);
  for (const other of steps) {
    other.tabIndex = other === step ? 0 : -1;
    other.ariaCurrent = other === step ? "step" : null;
  }
  if (!test.viewer) return;
  const shown = pictureFor(step, steps);
  test.viewer.replaceChildren(make("figcaption", {}, shown.caption), ...(shown.picture ? [markedPicture(shown)] : []));
  const printed = step.querySelector("samp");
  if (printed)
    test.viewer.append(make("div", { className: "dim" }, "The app printed"), make("pre", {}, printed.textContent));
  if (narrow.matches) step.after(test.viewer);
  else test.querySelector(".run").append(test.viewer);
}

function unfoldTo(element) {
  for (let outer = element.closest("li, pre, section")?.closest("details"); outer; outer = outer.parentElement.closest("details"))
    outer.open = true;
}

// Right and left also unfold and fold a domain step.
function stepAfterKey(step, key) {
  const fold = step.matches("summary") ? step.parentElement : null;
  if (fold && key === (fold.open ? "ArrowLeft" : "ArrowRight")) {
    fold.open = !fold.open;
    return step;
  }
  const steps = stepsIn(step.closest(".test")).filter((other) => !isFolded(other));
  const move = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, Home: -Infinity, End: Infinity }[key];
  return move && steps[Math.max(0, Math.min(steps.length - 1, steps.indexOf(step) + move))];
}

function addSlider(pictures) {
  const [expected, seen] = ["Expected", "Seen"].map((name) => pictures.querySelector(`img[alt=${name}]`));
  if (!expected || !seen) return;
  const stage = make("div", { className: "stage" }, seen.cloneNode(), expected.cloneNode());
  const split = make("input", { type: "range", ariaLabel: "How much of the expected picture shows" });
  const full = make("input", { type: "checkbox" });
  const linkTo = (image) => make("a", { href: image.getAttribute("src") }, image.alt);
  const controls = make("p", {}, linkTo(expected), split, linkTo(seen), make("label", {}, full, " Full size"));
  const slider = make("div", { className: "slider" }, controls, make("div", { className: "window" }, stage));
  const update = () => {
    stage.style.setProperty("--split", `${split.value}%`);
    slider.classList.toggle("full", full.checked);
  };
  slider.addEventListener("input", update);
  update();
  seen.closest("figure").remove();
  expected.closest("figure").replaceWith(slider);
}

narrow.addEventListener("change", () => document.querySelectorAll(".step[aria-current]").forEach(choose));
