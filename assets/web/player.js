// Turns the pages, and plays each one's recorded steps.
const panes = ["picture", "figures", "plots"];
let pageNumber = 0;
let stepPlace = 0; // among the recorded steps
let playing = null; // a timer
let drawings = 0;

const page = () => lesson.pages[pageNumber];
const ownPlace = () => page().steps.findIndex(({ step }) => step === page().own);

function showLegend(keys) {
  const items = keys.map(({ mark, colors, before, label }) => {
    const sample = element("i", { class: mark });
    sample.style.setProperty("--ink", `linear-gradient(90deg,${colors})`);
    return element("li", {}, before, " ", sample, " ", label);
  });
  byId("legend").replaceChildren(...items);
}

// The words wait for the pictures, so that all changes at once.
async function showStep(place) {
  const { steps, texts, sizes } = page();
  stepPlace = Math.max(0, Math.min(place, steps.length - 1));
  const step = steps[stepPlace];
  const shown = panes.filter((name) => step[name]);
  const drawing = ++drawings;
  byId("scrub").value = stepPlace;
  byId("own-step").disabled = stepPlace === ownPlace();
  const draws = await Promise.all(shown.map((name) => prepareFrame(step[name][0])));
  if (drawing !== drawings) return;
  shown.forEach((name, i) => {
    [byId(name).width, byId(name).height] = sizes[name];
    draws[i](byId(name));
    byId(name).setAttribute("aria-label", texts[step[name][1]]);
  });
  setText("say", texts[step.say]);
  setText("sentence", texts[step.sentence]);
  setText("caption", texts[step.caption]);
  byId("scrub").setAttribute("aria-valuetext", `${texts[step.caption]}. ${texts[step.sentence]}`);
  showLegend(texts[step.legend]);
  byId("views").dataset.shown = `${pageNumber + 1}:${step.step}`;
}

function pause() {
  clearTimeout(playing);
  playing = null;
  byId("play").textContent = "Play";
  byId("sentence").setAttribute("aria-live", "polite");
}

function playFrom(place) {
  const { steps, timeline } = page();
  const last = place + 1 === steps.length;
  const seconds = last
    ? 2
    : ((steps[place + 1].step - steps[place].step) * timeline.seconds) / timeline.size;
  const timer = setTimeout(async () => {
    await shown;
    if (playing === timer) playFrom(last ? 0 : place + 1);
  }, 1000 * seconds);
  playing = timer;
  const shown = showStep(place);
}

function togglePlaying() {
  if (playing !== null) return pause();
  byId("play").textContent = "Pause";
  byId("sentence").setAttribute("aria-live", "off");
  playFrom(stepPlace + 1 === page().steps.length ? 0 : stepPlace);
}

function seek(place) {
  pause();
  showStep(place);
}

function showTimeline({ timeline, steps }) {
  byId("transport").hidden = timeline === undefined;
  if (timeline === undefined) return;
  byId("scrub").max = steps.length - 1;
  let before = 0;
  const stops = timeline.spans.map(([count, color]) => {
    const share = (end) => (100 * steps.filter(({ step }) => step < end).length) / steps.length;
    before += count;
    return `${color} ${share(before - count)}% ${share(before)}%`;
  });
  byId("scrub").style.setProperty(
    "--ink",
    stops.length > 0 ? `linear-gradient(90deg,${stops})` : "",
  );
}

function showPage(number) {
  pause();
  pageNumber = Math.max(0, Math.min(number, lesson.pages.length - 1));
  const { title, ask, asked, task, sizes, timeline } = page();
  const following = lesson.pages[pageNumber + 1];
  setText("title", title || `Page ${pageNumber + 1}`);
  setText("asked", asked);
  setText("ask", ask);
  byId("ask").dataset.kind = task ? "Task" : "Predict";
  for (const name of ["figures", "plots"]) byId(`${name}-pane`).hidden = !sizes[name];
  byId("views").classList.toggle("with-figures", Boolean(sizes.figures));
  byId("views").classList.toggle("with-costs", Boolean(task?.levels));
  byId("previous").disabled = pageNumber === 0;
  byId("next").disabled = following === undefined;
  byId("next").textContent = following?.answers ? "Reveal" : "Next";
  [...byId("marks").querySelectorAll("button")].forEach((mark, i) => {
    mark.setAttribute("aria-current", i === pageNumber ? "page" : "false");
  });
  if (following === undefined && task === undefined) byId("work").open = true;
  showTimeline(page());
  showTask(task);
  showStep(ownPlace());
  if (timeline?.plays && !matchMedia("(prefers-reduced-motion: reduce)").matches) togglePlaying();
}

function turnTo(number) {
  if (number < 0 || number >= lesson.pages.length) return;
  showPage(number);
  location.replace(`#${number + 1}`);
  byId("title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function handleKey(event) {
  const { key, target } = event;
  const typing = target.matches("input") && !key.startsWith("Page");
  const pressing = key === " " && target.matches("button, summary");
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || pressing) return;
  if (typing && !(target.id === "scrub" && key === " ")) return;
  const turns = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
  const steps = { ".": 1, ",": -1, End: Infinity, Home: -Infinity };
  if (key in turns) turnTo(pageNumber + turns[key]);
  else if (page().timeline && key in steps) seek(stepPlace + steps[key]);
  else if (page().timeline && key === " ") togglePlaying();
  else return;
  event.preventDefault();
}

function startPlayer() {
  const actions = {
    previous: () => turnTo(pageNumber - 1),
    next: () => turnTo(pageNumber + 1),
    back: () => seek(stepPlace - 1),
    forward: () => seek(stepPlace + 1),
    play: togglePlaying,
    "own-step": () => seek(ownPlace()),
    print: () => print(),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("scrub").addEventListener("input", (event) => seek(Number(event.target.value)));
  addEventListener("keydown", handleKey);
  const marks = lesson.pages.map(({ title }, i) => {
    const name = `Page ${i + 1} of ${lesson.pages.length}: ${title}`;
    return element(
      "li",
      {},
      button("", () => turnTo(i), { "aria-label": name, title: name }),
    );
  });
  byId("marks").append(...marks);
  byId("previous").parentNode.hidden = lesson.pages.length === 1;
  setText("lesson-title", lesson.title);
  Object.assign(byId("all-lessons"), { href: lesson.index, hidden: lesson.index === "" });
  byId("player").hidden = false;
  document.body.classList.add("playable");

  const numbered = () => (Number.parseInt(location.hash.slice(1), 10) || 1) - 1;
  addEventListener("hashchange", () => numbered() !== pageNumber && showPage(numbered()));
  startWork(() => showTask(page().task));
  showPage(numbered());
}

startPlayer();
