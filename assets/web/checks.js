// Checks an answer, as app/model/lesson/problem.cpp does when the work is marked.
const verdict = (right, detail) => ({ right, text: `${right ? "Right" : "Not yet"}${detail}` });

// With commas between thousands or a decimal comma. Undefined if it is none.
function typedNumber(text) {
  const decimalComma = /^([-+]?0|[-+]?\d+(?!,\d{3}$)),(\d*)$/;
  const typed = text.trim().replace(/%$/, "").replace(decimalComma, "$1.$2");
  const form = /^[-+]?((\d+|\d{1,3}(,\d{3})+)(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
  const number = form.test(typed) ? Number(typed.replaceAll(",", "")) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}

// For each level, whether Beamer's rule pulls, as in core/bfs/rule.hpp.
function pullsOf(task, { alpha, beta }) {
  let unexplored = task.graph_entries;
  let before = 0;
  let pulls = false;
  return task.levels.map(({ frontier, edges }) => {
    unexplored -= edges;
    pulls = pulls
      ? frontier >= before || frontier * beta > task.graph_vertices
      : frontier > before && edges * alpha > unexplored;
    before = frontier;
    return pulls;
  });
}

const checks = {
  pick(task, { vertices = [] }) {
    const hits = task.wanted.filter((id) => vertices.includes(id)).length;
    const wrong = new Set(vertices).size - hits;
    const missing = task.wanted.length - hits;
    if (wrong + missing === 0) return verdict(true, ".");
    return verdict(false, `: ${hits} right, ${wrong} wrong and ${missing} missing.`);
  },

  number(task, { number }) {
    if (number === undefined) return { right: false, text: "Type a number, such as 1234.5." };
    return verdict(Math.abs(number - task.number) <= task.within + 1e-9, ".");
  },

  paint(task, { parts }) {
    const weights = task.colors.map(() => 0);
    task.vertices.forEach(({ weight }, v) => {
      weights[parts[v]] += weight;
    });
    const cut = task.edges.reduce((sum, [u, v, w]) => sum + (parts[u] === parts[v] ? 0 : w), 0);
    const largest = Math.max(...weights);
    return verdict(
      cut < task.cut_below && largest <= task.most_weight,
      `: the cut is ${grouped(cut)}, and the largest part has ${grouped(largest)}.`,
    );
  },

  thresholds(task, answer) {
    if (!(answer.alpha > 0 && answer.beta > 0))
      return { right: false, text: "Give both thresholds." };
    const pulls = pullsOf(task, answer);
    const total = (cost) => task.levels.reduce((sum, level, i) => sum + cost(level, i), 0);
    const best = total(({ push, pull }) => Math.min(push, pull));
    const loss = total(({ push, pull }, i) => (pulls[i] ? pull : push)) / best - 1;
    return verdict(loss < task.loss, `: these lose ${(100 * loss).toFixed(1)}%.`);
  },
};
