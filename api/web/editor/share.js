// The dialogs that hand a quiz to a class: as a file, or by a link.

import { askAsEditor } from "../api.js";
import { button, count, form, h, show } from "../dom.js";
import { checkbox, field, openDialog, select } from "./widgets.js";

const EXPORT = `query($quiz: String!, $format: String!, $approvedOnly: Boolean!) {
  exportQuiz(quiz: $quiz, format: $format, approvedOnly: $approvedOnly) {
    base64 suffix count notes misfits { number reason }
  }
}`;
const FORMAT_LABELS = {
  html: "Printable sheet, with a separate key",
  moodle: "Moodle XML",
  qti: "Canvas (QTI)",
  kahoot: "Kahoot",
  anki: "Anki",
  gift: "GIFT",
  csv: "CSV",
  json: "JSON",
};

export function openExport(model) {
  const dialog = openDialog("Export");
  const outcome = h("div", { class: "stack", role: "status" });

  async function download(data) {
    show(outcome);
    const quiz = model.quiz.name;
    const variables = { quiz, format: data.get("format"), approvedOnly: data.has("approvedOnly") };
    const { exportQuiz: file } = await askAsEditor(EXPORT, variables);
    const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    h("a", { href, download: quiz + file.suffix }).click();
    show(
      outcome,
      h("p", { class: "note" }, `Saved ${count(file.count, "riddle")} as ${quiz}${file.suffix}.`),
      file.misfits.map(({ number, reason }) =>
        h("p", { class: "note bad" }, `Left out riddle ${number}: ${reason}`),
      ),
      file.notes.map((note) => h("p", { class: "note warn" }, note)),
    );
  }

  dialog.attempt(async () => {
    const labels = { ...FORMAT_LABELS };
    for (const name of (await askAsEditor("{ exportFormats }")).exportFormats)
      labels[name] ??= name;
    show(
      dialog.body,
      form(
        (data) => dialog.attempt(() => download(data)),
        { class: "stack" },
        field(
          "Format",
          select("format", labels),
          "Rejected riddles stay out. A published quiz's sheet has QR labels.",
        ),
        checkbox("Only the approved riddles", {
          name: "approvedOnly",
          checked: model.quiz.approvedOnly,
        }),
        h("div", {}, h("button", { class: "primary" }, "Download")),
      ),
      outcome,
    );
    dialog.body.querySelector("select").focus();
  });
}

export function openPublish(model) {
  const dialog = openDialog("Publish");
  let reachable;

  const change = (mutation, values) =>
    dialog.attempt(async () => {
      await model.change(mutation, values);
      render();
    });

  function render() {
    show(
      dialog.body,
      !reachable && loopbackWarning(),
      model.quiz.url ? published() : unpublished(),
    );
    dialog.body.querySelector("a, .primary").focus();
  }

  function unpublished() {
    return form(
      (data) => change("publishQuiz", { approvedOnly: data.has("approvedOnly") }),
      { class: "stack" },
      h("p", {}, "Anyone who has the link can play, with no account. Nothing about them is kept."),
      checkbox("Only the approved riddles", {
        name: "approvedOnly",
        checked: model.quiz.approvedOnly,
      }),
      h("div", {}, h("button", { class: "primary" }, "Make the link")),
    );
  }

  function published() {
    const { url, qrCode, items, approvedOnly } = model.quiz;
    const playing = count(items.filter((item) => item.url).length, "riddle");
    const unpublish = () =>
      confirm("End this link for good? Printed QR codes will stop working.") &&
      change("unpublishQuiz");
    return h(
      "div",
      { class: "share" },
      h("img", { class: "qr", src: qrCode, alt: "A QR code of the quiz's link" }),
      h(
        "div",
        { class: "stack grow" },
        h("a", { href: url, target: "_blank" }, url),
        h("p", {}, `Players get ${playing}. Your changes reach them at once.`),
        checkbox("Only the approved riddles", {
          checked: approvedOnly,
          onchange: (event) => change("publishQuiz", { approvedOnly: event.target.checked }),
        }),
        h("div", {}, button("Unpublish", unpublish)),
      ),
    );
  }

  dialog.attempt(async () => {
    reachable = (await askAsEditor("{ server { reachableByPhones } }")).server.reachableByPhones;
    render();
  });
}

function loopbackWarning() {
  return h(
    "p",
    { class: "note warn" },
    "Phones cannot open this link, because its address means “this computer”. To let them in, start " +
      "the server with ",
    h("code", {}, "riddlegraph serve --host 0.0.0.0"),
    ". Behind a proxy, add ",
    h("code", {}, "--base-url"),
    ".",
  );
}
