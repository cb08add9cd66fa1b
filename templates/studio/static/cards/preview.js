// The real card of the row that is being edited, and the problems of all rows.

import { $, oneAtATime, t } from "../page.js";
import { problemItem, problemsOf, showFailure, withdraw } from "../problems.js";
import { ask } from "../server.js";
import { draft, editRow, isBlank, rowOf, save } from "./draft.js";
import { current, goTo, problemsByRow, showAllProblems } from "./table.js";

// Only the check of the whole table can find these.
const FROM_ALL_ROWS = /duplicate|low-resolution|answer-given-away|lopsided/;
const PAUSE = 500;

let edits = 0;
let timer = null;

export const showCard = oneAtATime(async () => {
  const row = current;
  if (!(await save()) || !rowOf(row?.id)) return;
  const { question } = row;
  const card = await ask(`/api/cards/${row.id}`).catch((failure) => ({ problems: problemsOf(failure) }));
  if (card.front) {
    Object.assign($("#front"), { src: card.front, alt: t("cards.front", { question }), hidden: false });
    if ($("#back").src !== card.back) Object.assign($("#back"), { src: card.back, hidden: false });
    $("#card").classList.toggle("wide", card.wide);
  }
  const known = problemsByRow.get(row.id) ?? [];
  const advised = (problem) => known.find((old) => old.message === problem.message && old.values.size) ?? problem;
  const own = card.problems.filter((problem) => problem.row === row.id).map(advised);
  problemsByRow.set(row.id, [...own, ...known.filter((problem) => FROM_ALL_ROWS.test(problem.code))]);
  showAllProblems();
});

export function showCardFields() {
  if (!current) return;
  if (document.activeElement !== $("#copies")) $("#copies").value = current.copies;
  $("#picture").textContent = t(current.picture ? "cards.remove-picture" : "cards.add-picture");
  $("#card-heading").textContent = t("cards.card", { row: draft.rows.indexOf(current) + 1 });
}

/** Resolves to the problems that it found. */
export const checkAll = oneAtATime(async () => {
  const asked = edits;
  if (!(await save())) return [];
  const problems = await ask("/api/check", {}).then((answer) => answer.problems, problemsOf);
  if (asked !== edits) return problems;
  problemsByRow.clear();
  for (const problem of problems) problemsByRow.set(problem.row, [...(problemsByRow.get(problem.row) ?? []), problem]);
  $("#deck-problems").replaceChildren(...(problemsByRow.get(null) ?? []).map((problem) => problemItem(problem)));
  showAllProblems();
  showVerdict();
  return problems;
});

export function checkSoon() {
  edits += 1;
  clearTimeout(timer);
  timer = setTimeout(checkAll, PAUSE);
}

const rowsWith = (severity) =>
  draft.rows.filter((row) => problemsByRow.get(row.id)?.some((problem) => problem.severity === severity));

function showVerdict() {
  const [errors, warnings] = [rowsWith("error").length, rowsWith("warning").length];
  const cards = draft.rows.reduce((sum, row) => sum + (isBlank(row) ? 0 : row.copies), 0) * draft.choices.sets;
  const said = errors ? t("cards.to-mend", { n: errors }) : warnings && t("cards.to-look-at", { n: warnings });
  $("#verdict").textContent = [t("cards.count", { n: cards }), said].filter(Boolean).join(" · ");
  $("#verdict").className = `verdict ${errors ? "error" : warnings ? "warning" : cards ? "good" : ""}`;
  $("#next-problem").hidden = !said;
  if (!errors) withdraw("mend-first");
  if (cards) withdraw("empty-table");
  const categories = new Set(draft.rows.map((row) => row.category.trim()).filter(Boolean));
  $("#categories").replaceChildren(...[...categories].slice(0, 100).map((name) => new Option(name)));
}

export function goToProblem(after = -1) {
  const rows = rowsWith("error").length ? rowsWith("error") : rowsWith("warning");
  if (rows.length) goTo(rows.find((row) => row.id > after) ?? rows[0], 1);
}

const remarkOtherThan = (code, { remark }) => (remark?.code === code ? null : remark);

$("#next-problem").onclick = () => goToProblem(current.id);
$("#copies").oninput = ({ target }) => {
  if (target.validity.valid) editRow(current, { copies: target.valueAsNumber, remark: remarkOtherThan("bad-copies", current) });
};
$("#picture").onclick = () => (current.picture ? editRow(current, { picture: null }) : $("#picture-file").click());
$("#picture-file").onchange = ({ target }) => {
  attachPicture(target.files[0]);
  target.value = "";
};

export async function attachPicture(file) {
  const row = current;
  try {
    const { stored } = await ask(`/api/pictures?${new URLSearchParams({ name: file.name })}`, file);
    editRow(row, { picture: stored, remark: remarkOtherThan("missing-picture", row) });
    withdraw("bad-picture", "picture-format", "bad-art", "limit-pixels", "too-large", "picture-first");
  } catch (failure) {
    showFailure(failure);
  }
}
