// The dialog that rewords a riddle.

import { ApiError } from "../api.js";
import { form, h, languageOf, show } from "../dom.js";
import { announce, field, openDialog } from "./widgets.js";

export function openEdit(model, id, whenSaved) {
  const { riddle } = model.item(id);
  const dialog = openDialog(`Edit ${riddle.answer}`);
  const save = h("button", { class: "primary" }, "Save and check");
  const onkeydown = (event) => {
    // An input method's Enter only ends its composition.
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    save.click();
  };
  const box = (name, text, attributes) =>
    h(
      "textarea",
      { name, rows: 1, lang: languageOf(text, riddle.language), onkeydown, ...attributes },
      text,
    );
  const choice = (text, index) => {
    const isAnswer = text === riddle.answer;
    return field(
      `Choice ${index + 1}${isAnswer ? " (the answer)" : ""}`,
      box("choices", text, { readonly: isAnswer }),
    );
  };

  async function submit(data) {
    const [clues, hints, choices] = ["clues", "hints", "choices"].map((name) => data.getAll(name));
    save.textContent = "Checking…";
    try {
      await model.change("editRiddle", { item: id, clues, hints, choices });
    } catch (error) {
      throw error.code === "CONFLICT" ? overtaken(model.item(id)) : error;
    } finally {
      save.textContent = "Save and check";
    }
    dialog.close();
    whenSaved();
    announce(["Saved.", ...model.item(id).problems.map(({ message }) => message)].join(" "));
  }

  show(
    dialog.body,
    form(
      (data) => dialog.attempt(() => submit(data)),
      { class: "stack" },
      h("p", { class: "muted" }, "Enter saves. An empty box drops its clue, hint or choice."),
      riddle.clues.map(({ text, source }, index) =>
        field(`Clue ${index + 1}`, box("clues", text), source?.sentence),
      ),
      [...riddle.hints, ""].map((text, index) =>
        field(text ? `Hint ${index + 1}` : "A new hint", box("hints", text)),
      ),
      riddle.choices.length > 0 && h("div", { class: "fields" }, riddle.choices.map(choice)),
      h("div", {}, save),
    ),
  );
  dialog.body.querySelector("textarea").focus();
}

function overtaken({ riddle, review }) {
  const texts = [...riddle.clues.map(({ text }) => text), ...riddle.hints, ...riddle.choices];
  return new ApiError(
    `Someone else has just changed this riddle. It is now ${review.toLowerCase()}, and reads: ` +
      `${texts.join(" / ")} Save again to replace their wording with yours.`,
  );
}
