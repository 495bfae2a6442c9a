// The student's answers, in the format of app/model/lesson/work_file.hpp.
const tasks = lesson.pages.flatMap((page) => page.task ?? []);
const answers = new Map();
const storageKey = JSON.stringify(["wavecut-work", lesson.title, lesson.seed]);
let workIsKept = true;

function workAsText() {
  const work = {
    format: "wavecut-work",
    format_version: 1,
    lesson: lesson.title,
    student: byId("student").value.trim(),
    seed: lesson.seed,
    answers: [...answers].map(([task, answer]) => ({ task, ...answer })),
  };
  return `${JSON.stringify(work)}\n`;
}

function fits(task, { vertices = [], parts }) {
  if (task.kind !== "paint") return Array.isArray(vertices);
  return parts?.length === task.vertices.length && parts.every((part) => task.colors[part]);
}

// Throws, with the cause, unless it is work on this lesson with this seed.
function takeWork(text) {
  const work = JSON.parse(text.replace(/^\uFEFF/, ""));
  if (work?.format !== "wavecut-work") throw new Error("it is not a student's work");
  if (work.lesson !== lesson.title) throw new Error(`it is work on “${work.lesson}”`);
  if ((work.seed ?? 0) !== lesson.seed)
    throw new Error(`it has the seed ${work.seed}, and this page has ${lesson.seed}`);
  const given = (work.answers ?? [])
    .map(({ task: name, ...answer }) => [name, answer])
    .filter(([name, answer]) => tasks.some((task) => task.name === name && fits(task, answer)));
  const differs = ([name, answer]) =>
    answers.has(name) && JSON.stringify(answers.get(name)) !== JSON.stringify(answer);
  if (given.some(differs) && !confirm("Replace the answers on this page with those of the file?"))
    throw new Error("you kept the answers on this page");
  byId("student").value = work.student ?? "";
  for (const [name, answer] of given) answers.set(name, answer);
}

function showProgress() {
  setText("progress", `Save your work: ${answers.size} of ${tasks.length} answered`);
}

// So that a reload loses nothing. A browser may refuse this to a file, and then it asks on leaving.
function keepWork() {
  showProgress();
  try {
    localStorage.setItem(storageKey, workAsText());
  } catch {
    workIsKept = false;
  }
}

function saveWork() {
  const student = byId("student").value.trim();
  if (student === "") {
    setText("work-status", "Type your name first.");
    byId("student").focus();
    return;
  }
  const stem = `${lesson.title} ${student}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  const name = `${stem.replace(/^-|-$/g, "")}.work.json`;
  const href = URL.createObjectURL(new Blob([workAsText()], { type: "application/json" }));
  element("a", { href, download: name }).click();
  workIsKept = true;
  setText("work-status", `Saved as ${name}, among your downloads. Hand that file in.`);
}

async function openWork(file, onChange) {
  try {
    takeWork(await file.text());
    keepWork();
    onChange();
    setText("work-status", `Opened ${file.name}.`);
  } catch (failure) {
    setText("work-status", `${file.name} was not opened: ${failure.message}.`);
  }
  byId("work-file").value = "";
}

function startWork(onChange) {
  if (tasks.length === 0) return;
  try {
    takeWork(localStorage.getItem(storageKey));
  } catch {
    // Nothing was kept.
  }
  showProgress();
  byId("work").hidden = false;
  setText("seed", lesson.seeded ? `This page has the seed ${lesson.seed}.` : "");
  byId("student").addEventListener("input", keepWork);
  byId("save").addEventListener("click", saveWork);
  byId("open").addEventListener("click", () => byId("work-file").click());
  byId("work-file").addEventListener("change", (event) =>
    openWork(event.target.files[0], onChange),
  );
  addEventListener("beforeunload", (event) => {
    if (!workIsKept) event.preventDefault();
  });
}
