// Questions come in from a chosen or dropped file, from the clipboard, or from the examples.

import { $, $$, t } from "../page.js";
import { notify, showFailure } from "../problems.js";
import { ask, refusal } from "../server.js";
import { correctColumns } from "./columns.js";
import { addRows, draft, isBlank, newRow, removeRows, setOrigin } from "./draft.js";
import { attachPicture } from "./preview.js";
import { discard, goTo, showTable } from "./table.js";

const LIMITS = $("#file").dataset;
const PICTURES = $("#picture-file").accept.split(",");

/** Some systems give a phone's photo no type. */
const isPicture = (file) => file.type?.startsWith("image/") || PICTURES.some((end) => file.name?.toLowerCase().endsWith(end));

const reader = (name, stored) => (corrections) =>
  ask(`/api/import?${new URLSearchParams({ name, stored, corrections: JSON.stringify(corrections) })}`, {});

const isDoubt = (problem) => problem.code === "no-columns";

async function open(file, name, query = { name }) {
  notify(t("cards.reading", { name }));
  try {
    if (isPicture(file) && !/\.pdf$/i.test(file.name)) throw refusal("picture-first");
    if (file.size > LIMITS.bytes) throw refusal("too-large");
    const result = await ask(`/api/import?${new URLSearchParams(query)}`, file);
    if (result.rows.length && !result.problems.some(isDoubt)) return take(name, result, {}, []);
    $("#notice").replaceChildren();
    correctColumns(result, {}, reader(name, result.stored), (better, corrections) => take(name, better, corrections, []));
  } catch (failure) {
    showFailure(failure, t("cards.unread", { name }));
  }
}

/** New rows go after those that are there, so opening a file never costs an edit. */
function take(name, result, reading, replaced) {
  if (draft.rows.length - replaced.length + result.rows.length > LIMITS.rows) return showFailure(refusal("too-many-rows"));
  const [before, rows] = [draft.origin, result.rows.map(newRow)];
  removeRows([...replaced, ...draft.rows.filter(isBlank)]);
  const earlier = draft.rows;
  addRows(rows);
  setOrigin(result.sample.length ? { name, stored: result.stored, first: rows[0].id, last: rows.at(-1).id, reading } : null);
  showTable();
  goTo(rows[0], 1);
  const undo = () => {
    addRows(replaced);
    setOrigin(before);
    discard(draft.rows.filter(({ id }) => id >= rows[0].id && id <= rows.at(-1).id), t("cards.withdrawn"));
  };
  const keepOnlyNew = () => discard(earlier, t("cards.cleared"));
  const actions = [earlier.length && [t("cards.keep-only-new"), keepOnlyNew], [t("undo"), undo]].filter(Boolean);
  notify(t("cards.read", { n: rows.length, name }), { problems: result.problems.filter((problem) => !isDoubt(problem)), actions });
}

export const rowsOfOrigin = () => draft.rows.filter(({ id }) => id >= draft.origin?.first && id <= draft.origin?.last);

$("#correct").onclick = async () => {
  const { name, stored, reading } = draft.origin;
  const read = reader(name, stored);
  $("#columns-warning").hidden = !rowsOfOrigin().some((row) => row.edited);
  const use = (result, corrections) => take(name, result, corrections, rowsOfOrigin());
  await read(reading).then((result) => correctColumns(result, reading, read, use), showFailure);
};
$("#columns").onclose = () => ($("#columns-warning").hidden = true);

const paste = (text) => open(new Blob([text]), t("cards.pasted"));
const openFile = (file) => (isPicture(file) && draft.rows.length ? attachPicture(file) : open(file, file.name));

for (const button of $$(".open-file")) button.onclick = () => $("#file").click();
for (const button of $$(".paste")) button.onclick = () => $("#pasting").showModal();
for (const button of $$("dialog .cancel")) button.onclick = () => button.closest("dialog").close();
$("#examples").onclick = () => open({}, t("cards.examples-name"), { examples: 1 });
$("#file").onchange = ({ target }) => {
  openFile(target.files[0]);
  target.value = "";
};
$("#use-pasted").onclick = () => {
  $("#pasting").close();
  if ($("#pasted").value.trim()) paste($("#pasted").value);
  $("#pasted").select();
};

// Several cells are new questions wherever they are pasted. Any other text belongs to the field that has the cursor.
addEventListener("paste", (event) => {
  const [text, file] = [event.clipboardData.getData("text/plain"), event.clipboardData.files[0]];
  const inField = event.target.matches?.("input, textarea");
  const cells = /\S[^\n]*\t[^\n]*\S/.test(text) && !/^\S{1,4}[.)•]\t[^\t]*$/.test(text);
  if ($("dialog[open]") || (text.trim() ? inField && !cells : !file)) return;
  event.preventDefault();
  if (text.trim()) paste(text);
  else openFile(file);
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
addEventListener("drop", async (event) => {
  document.body.classList.remove("dropping");
  const files = [...event.dataTransfer.files];
  if (files.length) event.preventDefault();
  for (const file of files) await openFile(file);
});
