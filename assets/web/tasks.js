// The controls of a page's task. Those that are answered on the graph draw it anew, as SVG.

// The usual distance from a vertex to its nearest.
function spacingOf(vertices) {
  const nearest = vertices.map((v) =>
    Math.min(...vertices.map((u) => Math.hypot(u.x - v.x, u.y - v.y) || 200)),
  );
  return nearest.sort((a, b) => a - b)[Math.floor(nearest.length / 4)];
}

function drawEdge(task, [from, to, weight], radius) {
  const [u, v] = [task.vertices[from], task.vertices[to]];
  const short = task.directed ? radius / Math.hypot(v.x - u.x, v.y - u.y) || 0 : 0;
  const ends = { x1: u.x, y1: u.y, x2: v.x - (v.x - u.x) * short, y2: v.y - (v.y - u.y) * short };
  const line = shape("line", { ...ends, "stroke-width": radius / 7 });
  if (task.directed) line.setAttribute("marker-end", "url(#head)");
  const at = { x: (u.x + v.x) / 2, y: (u.y + v.y) / 2, "font-size": 0.7 * radius };
  return shape("g", {}, line, ...(weight === 1 ? [] : [shape("text", at, grouped(weight))]));
}

// `choose` gets a vertex's place, and whether the pointer was dragged onto it.
function drawGraph(task, role, choose) {
  const { vertices } = task;
  const radius = Math.min(0.36 * spacingOf(vertices), 42);
  const neighbours = vertices.map(() => []);
  for (const [u, v, weight] of task.edges) {
    const by = weight === 1 ? "" : ` by weight ${weight}`;
    neighbours[u].push(vertices[v].name + by);
    if (!task.directed) neighbours[v].push(vertices[u].name + by);
  }
  const discs = vertices.map(({ x, y, name, color }, v) => {
    const size = radius * Math.max(0.75, Math.min(1, 2.6 / name.length));
    const disc = shape(
      "g",
      { class: "vertex", role, tabindex: 0, color, "stroke-width": radius / 4 },
      shape("circle", { cx: x, cy: y, r: radius }),
      shape("text", { x, y, "font-size": size }, name),
    );
    disc.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(v, false);
    });
    return disc;
  });
  const lines = task.edges.map((edge) => drawEdge(task, edge, radius));
  const range = (axis) => {
    const all = vertices.map((vertex) => vertex[axis]);
    return [Math.min(...all) - 2 * radius, Math.max(...all) - Math.min(...all) + 4 * radius];
  };
  const [[left, width], [top, height]] = [range("x"), range("y")];
  const head = shape(
    "marker",
    {
      id: "head",
      viewBox: "0 0 2 2",
      refX: 2,
      refY: 1,
      markerWidth: 5,
      markerHeight: 5,
      orient: "auto",
    },
    shape("path", { d: "M0 0L2 1L0 2z" }),
  );
  const svg = shape(
    "svg",
    {
      viewBox: [left, top, width, height],
      class: task.kind,
      role: "group",
      "aria-label": "The graph",
    },
    head,
    ...lines,
    ...discs,
  );
  followPointer(svg, vertices, 1.6 * radius, choose);
  byId("drawing").replaceChildren(svg);
  const describe = (v, state) => {
    const weight = vertices[v].weight === 1 ? "" : `, of weight ${vertices[v].weight}`;
    const joined = `${task.directed ? "pointing to" : "joined to"} ${neighbours[v].join(", ") || "none"}`;
    discs[v].setAttribute("aria-label", `${vertices[v].name}, ${state}${weight}, ${joined}`);
  };
  return { discs, lines, describe };
}

// A finger is wider than a disc, so the nearest within `reach` counts.
function followPointer(svg, vertices, reach, choose) {
  const nearestTo = (event) => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      svg.getScreenCTM().inverse(),
    );
    const distances = vertices.map(({ x, y }) => Math.hypot(x - at.x, y - at.y));
    const least = Math.min(...distances);
    return least <= reach ? distances.indexOf(least) : -1;
  };
  let pressed = -1;
  let dragged = false;
  svg.addEventListener("pointerdown", (event) => {
    pressed = nearestTo(event);
    dragged = false;
  });
  svg.addEventListener("pointermove", (event) => {
    const v = event.buttons === 1 && pressed >= 0 ? nearestTo(event) : -1;
    if (v < 0 || v === pressed) return;
    dragged = true;
    choose(v, true, pressed);
  });
  svg.addEventListener("click", (event) => {
    // A screen reader's click has no place.
    const target = [...svg.querySelectorAll(".vertex")].indexOf(event.target.closest(".vertex"));
    const v = target >= 0 ? target : nearestTo(event);
    if (v >= 0 && !dragged) choose(v, false);
    dragged = false;
  });
}

// Each adds its controls to the `form`, and returns what shows an answer in them.
const taskControls = {
  pick(task, form) {
    const graph = drawGraph(task, "checkbox", (v, dragged) => {
      if (dragged) return;
      const picked = new Set(form.answer().vertices);
      if (!picked.delete(task.vertices[v].id)) picked.add(task.vertices[v].id);
      form.give({ vertices: [...picked] }, false);
    });
    form.addRow(
      button("Check", () => form.give(form.answer()), { class: "main" }),
      button("Start again", () => form.give({}, false)),
    );
    return ({ vertices = [] }) => {
      task.vertices.forEach(({ id, state, part }, v) => {
        graph.discs[v].setAttribute("aria-checked", vertices.includes(id));
        graph.describe(v, state ?? `in part ${part}`);
      });
    };
  },

  number(_task, form) {
    const input = element("input", { "aria-label": "Your answer", autocomplete: "off" });
    input.value = form.answer().number ?? "";
    const give = (checked) => form.give({ number: typedNumber(input.value) }, checked);
    input.addEventListener("input", () => give(false));
    input.addEventListener("keydown", (event) => event.key === "Enter" && give(true));
    form.addRow(
      input,
      button("Check", () => give(true), { class: "main" }),
    );
    return () => {};
  },

  paint(task, form) {
    const graph = drawGraph(task, "button", (v, dragged, from) => {
      const parts = [...form.answer().parts];
      parts[v] = dragged ? parts[from] : (parts[v] + 1) % task.colors.length;
      form.give({ parts });
    });
    form.addRow(button("Start again", () => form.give(task.start)));
    return ({ parts }) => {
      parts.forEach((part, v) => {
        graph.discs[v].setAttribute("color", task.colors[part]);
        graph.describe(v, `in part ${part}`);
      });
      task.edges.forEach(([u, v], e) => {
        graph.lines[e].classList.toggle("cut", parts[u] !== parts[v]);
      });
    };
  },

  thresholds(task, form) {
    for (const [key, label] of [
      ["alpha", "Alpha"],
      ["beta", "Beta"],
    ]) {
      const typed = element("input", { "aria-label": label, inputmode: "decimal", size: 6 });
      const slider = element("input", {
        type: "range",
        min: -1,
        max: 4,
        step: 0.05,
        "aria-label": `${label}, by powers of ten`,
      });
      typed.value = form.answer()[key] ?? "";
      slider.value = Math.log10(form.answer()[key] ?? 1);
      const give = () => {
        const value = typedNumber(typed.value);
        form.give({ ...form.answer(), [key]: value > 0 ? value : undefined });
      };
      typed.addEventListener("input", () => {
        slider.value = Math.log10(typedNumber(typed.value));
        give();
      });
      slider.addEventListener("input", () => {
        typed.value = Number((10 ** slider.value).toPrecision(2));
        give();
      });
      form.addRow(element("span", { class: "label" }, label), slider, typed);
    }
    const cost = (value) => (Number.isInteger(value) ? grouped(value) : value.toPrecision(3));
    const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
    const table = element("table");
    byId("costs").replaceChildren(table);
    return (answer) => {
      const rows = pullsOf(task, answer).map((pulls, i) => {
        const { frontier, push, pull } = task.levels[i];
        const takes = pulls ? "pull" : "push";
        const made = row("td", [`${i}`, grouped(frontier), cost(push), cost(pull), takes]);
        made.className = takes;
        return made;
      });
      table.replaceChildren(row("th", ["Level", "Frontier", "Push", "Pull", "Takes"]), ...rows);
    };
  },
};

function showTask(task) {
  const drawn = task?.vertices !== undefined;
  byId("drawing").hidden = !drawn;
  byId("picture").hidden = drawn;
  byId("costs").hidden = task?.levels === undefined;
  byId("drawing").replaceChildren();
  byId("task").replaceChildren();
  if (task === undefined) return;

  const controls = element("div");
  const feedback = element("p", { id: "feedback", role: "status" });
  const show = (checked) => {
    const { right, text } = checked ? checks[task.kind](task, form.answer()) : { text: "" };
    feedback.textContent = text;
    feedback.className = right ? "right" : "wrong";
    showAnswer(form.answer());
  };
  const form = {
    addRow: (...items) => controls.append(element("div", { class: "row" }, ...items)),
    answer: () => answers.get(task.name) ?? task.start,
    give(answer, checked = true) {
      const { vertices, number, parts, alpha, beta } = answer;
      if ((vertices?.[0] ?? number ?? parts ?? alpha ?? beta) === undefined)
        answers.delete(task.name);
      else answers.set(task.name, { ...answer, fingerprint: task.fingerprint });
      keepWork();
      show(checked);
    },
  };
  const showAnswer = taskControls[task.kind](task, form);
  byId("task").append(element("p", { class: "note" }, task.goal), controls, feedback);
  show(answers.has(task.name) || task.kind === "paint" || task.kind === "thresholds");
}
