// Dropping in a file, and watching it load.

import { ApiError, askAsEditor, upload } from "../api.js";
import { button, count, form, h, show } from "../dom.js";
import { checkbox, field, heading, hrefOf, refreshLists, select } from "./widgets.js";

const SOURCES = "{ sources { name description options { name description type repeats } } }";
const INGEST = `mutation($collection: String!, $source: String!, $file: Upload,
    $options: [OptionValue!], $licence: String, $replace: Boolean!) {
  ingest(collection: $collection, source: $source, file: $file, options: $options,
    licence: $licence, replace: $replace) { id }
}`;
const JOB = `query($id: ID!) { job(id: $id) {
  state step done total error errorCode
  report { read added changed unchanged removed facts concepts notes skipped { reason count examples } }
} }`;

const SOURCE_LABELS = {
  document: "A handout, glossary or slides",
  abstracts: "A list of topics, each with a text",
  table: "A table of facts",
  museum: "A museum catalogue",
  characters: "Chinese characters",
};
const LIKELY_SOURCES = [
  [/\.(jsonl?|csv|tsv|xlsx)(\.\w+)?$/i, "abstracts"],
  [/\.(ttl|nt|nq|rdf)(\.\w+)?$/i, "dbpedia"],
  [/./, "document"],
];

export async function uploadView(collectionName, collections) {
  const { sources } = await askAsEditor(SOURCES);
  const labels = { ...SOURCE_LABELS };
  for (const { name } of sources) labels[name] ??= name;

  const chosen = h("strong", {}, "Drop a file here, or choose one");
  const file = h("input", { type: "file", name: "file", required: true, onchange: fileChosen });
  const hover = (over) => () => drop.classList.toggle("over", over);
  const drop = h(
    "label",
    { class: "drop", ondragenter: hover(true), ondragleave: hover(false), ondrop: dropped },
    chosen,
    h("span", { class: "muted" }, "Word, PDF, PowerPoint, text, a spreadsheet, CSV or JSON"),
    file,
  );
  let sourceWasChosen = false;
  const source = select("source", labels, {
    onchange() {
      sourceWasChosen = true;
      showOptions();
    },
  });
  const collection = h("input", {
    name: "collection",
    required: true,
    maxlength: 100,
    list: "known",
    value: collectionName,
  });
  const options = h("div", { class: "stack" });
  const load = h("button", { class: "primary" }, "Load");
  const outcome = h("div", { class: "stack", role: "status" });

  function dropped(event) {
    event.preventDefault();
    drop.classList.remove("over");
    file.files = event.dataTransfer.files;
    fileChosen();
  }

  function fileChosen() {
    if (!file.files.length) return;
    const { name } = file.files[0];
    chosen.textContent = name;
    collection.value ||= name.replace(/\..*/, "");
    if (!sourceWasChosen) source.value = LIKELY_SOURCES.find(([suffix]) => suffix.test(name))[1];
    showOptions();
  }

  const chosenSource = () => sources.find(({ name }) => name === source.value);

  function showOptions() {
    const control = ({ name, description, type, repeats }) =>
      type === "bool"
        ? field(
            name,
            select(`option:${name}`, { "": "Default", true: "Yes", false: "No" }),
            description,
          )
        : field(
            name,
            h(repeats ? "textarea" : "input", { name: `option:${name}` }),
            description + (repeats ? " One a line." : ""),
          );
    const { description, options: known } = chosenSource();
    show(
      options,
      h("p", { class: "muted" }, description),
      h("div", { class: "fields" }, known.map(control)),
    );
  }

  async function send(data, replace = data.has("replace")) {
    const variables = {
      collection: data.get("collection").trim(),
      source: source.value,
      licence: data.get("licence").trim() || null,
      replace,
      options: chosenSource().options.flatMap(({ name }) =>
        data
          .get(`option:${name}`)
          .split(/\r?\n/)
          .filter(Boolean)
          .map((value) => ({ name, value })),
      ),
    };
    const step = h("p", {}, "Sending the file");
    const bar = h("progress", { "aria-label": "Progress of this step" });
    show(outcome, h("div", { class: "card stack" }, step, bar));
    load.disabled = true;
    try {
      const { ingest } = await upload(INGEST, variables, data.get("file"));
      show(outcome, reportCard(await watch(ingest.id, step, bar), variables.collection));
      refreshLists();
    } catch (error) {
      const again = error.code === "CONFLICT" && button("Replace it", () => send(data, true));
      show(
        outcome,
        h("div", { class: "note bad row" }, h("p", { class: "grow" }, error.message), again),
      );
    }
    load.disabled = false;
    outcome.querySelector("a, button")?.focus();
  }

  showOptions();
  return [
    heading(
      "Add material",
      "Every clue will cite one of its sentences. The file stays on this server.",
    ),
    form(
      send,
      { class: "card stack" },
      drop,
      h(
        "div",
        { class: "fields" },
        field("What is it?", source),
        field("Collection", collection, "A new name, or one to add to."),
        field(
          "Licence or credit",
          h("input", { name: "licence" }),
          "Optional. Shown with each clue.",
        ),
      ),
      h(
        "datalist",
        { id: "known" },
        collections.map(({ name }) => h("option", { value: name })),
      ),
      h("details", {}, h("summary", {}, "More options"), options),
      checkbox("Replace an earlier file of the same name", { name: "replace" }),
      h("div", {}, load),
    ),
    outcome,
  ];
}

async function watch(id, step, bar) {
  for (;;) {
    const { job } = await askAsEditor(JOB, { id });
    if (job.state === "FAILED") throw new ApiError(job.error, job.errorCode);
    if (job.state === "DONE") return job.report;
    // Set only when it changes, or a screen reader would repeat it.
    if (step.textContent !== job.step) step.textContent = job.step;
    if (job.total) bar.value = job.done / job.total;
    else bar.removeAttribute("value");
    await new Promise((resume) => setTimeout(resume, 400));
  }
}

function reportCard(report, collection) {
  const { read, added, changed, unchanged, removed, facts } = report;
  const skipped = report.skipped.map(({ count: times, reason, examples }) => {
    const places = examples.length ? ` (${examples.slice(0, 5).join(", ")})` : "";
    return h("li", { class: "note warn" }, `Skipped ${times}: ${reason}${places}`);
  });
  return h(
    "div",
    { class: "card stack" },
    h("h2", {}, `${collection} has ${count(report.concepts, "concept")}`),
    h(
      "p",
      {},
      `Read ${count(read, "record")}: ${added} added, ${changed} changed, ${unchanged} unchanged ` +
        `and ${removed} removed, with ${count(facts, "new fact")}.`,
    ),
    h(
      "ul",
      { class: "stack" },
      skipped,
      report.notes.map((note) => h("li", { class: "note" }, note)),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button primary", href: hrefOf("collection", collection) },
        "Open the collection",
      ),
    ),
  );
}
