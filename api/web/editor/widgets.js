// The pieces that the editor's views share.

import { button, h, quotation, worded } from "../dom.js";

export const SOURCE_FIELDS = "source { sentence about url licence }";

export const hrefOf = (view, name) => `#/${view}/${encodeURIComponent(name)}`;

let fading;

/** Say what has happened, for the eye and for screen readers. */
export function announce(message, region = "status") {
  for (const id of ["status", "alert"]) {
    document.getElementById(id).textContent = id === region ? message : "";
  }
  clearTimeout(fading);
  if (message) fading = setTimeout(() => announce(""), region === "alert" ? 15000 : 5000);
}

export const complain = (error) => announce(error.message, "alert");

/** Tell the side bar that a collection or a quiz has come, gone or changed. */
export const refreshLists = () => dispatchEvent(new Event("lists-changed"));

export function heading(title, subtitle, ...actions) {
  return h(
    "div",
    { class: "heading" },
    h("div", {}, h("h1", { tabindex: -1 }, title), h("p", { class: "muted" }, subtitle)),
    h("div", { class: "row" }, actions),
  );
}

export function field(label, control, help) {
  return h(
    "label",
    { class: "field" },
    label,
    control,
    help && h("small", { class: "muted" }, help),
  );
}

export function checkbox(label, attributes) {
  return h("label", { class: "row" }, h("input", { type: "checkbox", ...attributes }), label);
}

/** `options` maps each value to its label. */
export function select(name, options, attributes = {}) {
  const entries = options instanceof Map ? [...options] : Object.entries(options);
  return h(
    "select",
    { name, ...attributes },
    entries.map(([value, text]) => h("option", { value }, text)),
  );
}

/** Open a modal dialog. Its `attempt` runs work, and shows a failure inside the dialog. */
export function openDialog(title) {
  const body = h("div", { class: "stack" });
  const failure = h("p", { class: "note bad", role: "alert" });
  const close = () => dialog.close();
  const top = h(
    "div",
    { class: "row" },
    h("h2", { id: "dialog-title", class: "grow" }, title),
    button("Close", close, { class: "quiet" }),
  );
  const dialog = h(
    "dialog",
    { class: "card", "aria-labelledby": "dialog-title", onclose: () => dialog.remove() },
    h("div", { class: "stack" }, top, body, failure),
  );
  let busy = false;
  async function attempt(work) {
    if (busy) return;
    busy = true;
    failure.textContent = "";
    try {
      await work();
    } catch (error) {
      failure.textContent = error.message;
      failure.scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
    }
  }
  document.body.append(dialog);
  dialog.showModal();
  return { body, close, attempt };
}

/** Each row's text beside its source sentence. */
export function sourcedTable(noun, rows, language) {
  const header = (text) => h("th", { class: "label", scope: "col" }, text);
  const row = ({ text, source, badge }) =>
    h(
      "tr",
      {},
      h("td", {}, worded("span", text, language), badge && [" ", badge]),
      h("td", {}, source && quotation(source, language)),
    );
  return h(
    "table",
    { class: "sourced" },
    h("thead", {}, h("tr", {}, header(noun), header("Source"))),
    h("tbody", {}, rows.map(row)),
  );
}
