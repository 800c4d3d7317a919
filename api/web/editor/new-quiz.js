// The dialog that makes a quiz.

import { askAsEditor } from "../api.js";
import { count, form, h, show } from "../dom.js";
import { checkbox, field, hrefOf, openDialog, select } from "./widgets.js";

const CREATE = `mutation($name: String!, $collection: String!, $concepts: [String!], $kind: Kind,
    $difficulty: Difficulty!, $count: Int!, $onePerConcept: Boolean!, $choices: Int,
    $readingLevel: ReadingLevel! = GENERAL, $known: String, $language: String, $clueTypes: [String!]) {
  createQuiz(name: $name, collection: $collection, concepts: $concepts, kind: $kind,
    difficulty: $difficulty, count: $count, onePerConcept: $onePerConcept, choices: $choices,
    readingLevel: $readingLevel, known: $known, language: $language, clueTypes: $clueTypes) {
    quiz { name items { id } }
    skipped { concept reason }
  }
}`;
const KINDS = { CONCEPT: "What am I?", CLOZE: "Fill the gap", CHARACTER: "Guess the character" };
const ONLY_THESE = {
  CONCEPT: "Optional: names, one a line.",
  CLOZE: "Optional: object numbers or titles, one a line.",
  CHARACTER: "Optional: this week's characters.",
};

export function openNewQuiz(collection) {
  const dialog = openDialog(`A quiz on ${collection.name}`);
  const name = h("input", { name: "name", required: true, maxlength: 100 });
  const kinds = new Map(collection.kinds.map((each) => [each, KINDS[each]]));
  const kind = select("kind", kinds, { onchange: showKindFields });
  const kindFields = h("div", { class: "fields" });

  function showKindFields() {
    const typed = kind.value === "CLOZE" ? [] : [["", "Typed"]];
    const choices = select(
      "choices",
      new Map([...typed, [3, "Three choices"], [4, "Four choices"]]),
    );
    show(
      kindFields,
      field("Answers", choices),
      kind.value === "CONCEPT" &&
        field(
          "Vocabulary",
          select("readingLevel", { GENERAL: "General", CHILD: "For children", EXPERT: "Expert" }),
        ),
      field(
        "Only these",
        h("textarea", { name: "concepts" }),
        `${ONLY_THESE[kind.value]} Each gets one riddle.`,
      ),
      kind.value === "CHARACTER" && [
        field("Wording", select("language", { zh: "Chinese", en: "English" })),
        field(
          "Characters already taught",
          h("textarea", { name: "known", lang: "zh" }),
          "Optional: only these are used as parts.",
        ),
        h(
          "div",
          {},
          checkbox("Add a clue to the meaning", { name: "clueTypes", value: "meaning" }),
          checkbox("Add a clue to the sound", { name: "clueTypes", value: "sound" }),
        ),
      ],
    );
  }

  async function create(data) {
    const typed = data.get("concepts");
    const concepts =
      kind.value === "CHARACTER" ? typed.match(/[^\s\p{P}]/gu) : typed.match(/\S(.*\S)?/g);
    const wanted = concepts?.length ?? Number(data.get("count"));
    const { createQuiz } = await askAsEditor(CREATE, {
      ...Object.fromEntries([...data].filter(([, value]) => value)),
      collection: collection.name,
      concepts,
      count: wanted,
      onePerConcept: Boolean(concepts),
      choices: Number(data.get("choices")) || null,
      clueTypes: data.getAll("clueTypes"),
    });
    const { quiz, skipped } = createQuiz;
    const href = hrefOf("quiz", quiz.name);
    if (quiz.items.length >= wanted) {
      location.hash = href;
      return;
    }
    show(
      dialog.body,
      h("p", {}, `Made ${quiz.items.length} of the ${count(wanted, "riddle")} asked for.`),
      h("div", { class: "row" }, h("a", { class: "button primary", href }, "Review them")),
      h(
        "ul",
        { class: "stack" },
        skipped.map((s) => h("li", { class: "note warn" }, `${s.concept}: ${s.reason}`)),
      ),
    );
    dialog.body.querySelector("a").focus();
  }

  showKindFields();
  show(
    dialog.body,
    form(
      (data) => dialog.attempt(() => create(data)),
      { class: "stack" },
      h(
        "div",
        { class: "fields" },
        field("Name", name),
        field(
          "How many",
          h("input", {
            name: "count",
            type: "number",
            min: 1,
            max: 1000,
            value: 10,
            required: true,
          }),
        ),
        field("Kind", kind),
        field("Difficulty", select("difficulty", { EASY: "Easy", MEDIUM: "Medium", HARD: "Hard" })),
      ),
      kindFields,
      h("div", {}, h("button", { class: "primary" }, "Make the quiz")),
    ),
  );
  name.focus();
}
