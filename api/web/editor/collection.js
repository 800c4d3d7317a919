// Browsing a collection: its concepts, their markers and their neighbours.

import { ApiError, askAsEditor } from "../api.js";
import { button, count, h, languageOf, show, svg, worded } from "../dom.js";
import { openNewQuiz } from "./new-quiz.js";
import {
  SOURCE_FIELDS,
  complain,
  field,
  heading,
  hrefOf,
  openDialog,
  sourcedTable,
} from "./widgets.js";

const PAGE = `query($collection: String!, $search: String!, $after: String) {
  concepts(collection: $collection, search: $search, after: $after, first: 100) {
    total next concepts { key name }
  }
}`;
const CONCEPT = `query($collection: String!, $key: String!) {
  concept(collection: $collection, name: $key) {
    key name aliases details
    facts { text: clue marker ${SOURCE_FIELDS} }
    neighbours(first: 8) { score concept { key name } }
  }
}`;
const REMOVE =
  "mutation($collection: String!, $input: String) { remove(collection: $collection, input: $input) }";

export async function collectionView(name, collections) {
  const collection = collections.find((each) => each.name === name);
  if (!collection) throw new ApiError(`There is no collection “${name}”.`);
  const search = h("input", { type: "search", oninput: () => list().catch(complain) });
  const names = h("ul", { class: "names" });
  const total = h("p", { class: "muted", role: "status" });
  const detail = h("section", { class: "card stack", "aria-label": "The chosen concept" });
  let shown = [];
  let chosenKey;
  let language;

  async function list(after = null) {
    const text = search.value;
    const { concepts: page } = await askAsEditor(PAGE, { collection: name, search: text, after });
    if (text !== search.value) return;
    const before = after ? shown : [];
    shown = [...before, ...page.concepts];
    // A title in kanji alone does not show that it is Japanese, but its fellows do.
    language ??= languageOf(shown.map((concept) => concept.name).join()) === "ja" ? "ja" : "en";
    const entry = ({ key, name }) =>
      h(
        "li",
        {},
        button(worded("span", name, language), () => open(key).catch(complain), {
          class: "quiet",
          value: key,
        }),
      );
    const more =
      page.next &&
      h(
        "li",
        {},
        button("Show more", () => list(page.next).catch(complain)),
      );
    show(names, shown.map(entry), more);
    total.textContent = text && count(page.total, "match", "matches");
    if (after) names.children[before.length].firstChild.focus();
    markChosen();
  }

  function markChosen() {
    for (const entry of names.querySelectorAll("button")) {
      entry.ariaCurrent = entry.value === chosenKey ? "true" : null;
    }
  }

  async function open(key) {
    chosenKey = key;
    markChosen();
    const { concept } = await askAsEditor(CONCEPT, { collection: name, key });
    if (key !== chosenKey || !concept) return;
    const follow = (other) => open(other).then(() => detail.querySelector("h2").focus(), complain);
    show(detail, conceptDetail(concept, collection, language, follow));
  }

  await list();
  await open(shown[0].key);
  return [
    heading(
      name,
      `${count(collection.conceptCount, "concept")} from ${count(collection.inputs.length, "input")}`,
      button("Inputs", () => openInputs(collection)),
      button("Make a quiz", () => openNewQuiz(collection), { class: "primary" }),
    ),
    h(
      "div",
      { class: "browser" },
      h("div", { class: "stack" }, field("Search", search), total, names),
      detail,
    ),
  ];
}

function conceptDetail(concept, collection, language, follow) {
  const facts = concept.facts
    .toSorted((a, b) => b.marker - a.marker)
    .map((fact) => ({
      ...fact,
      badge: fact.marker && h("span", { class: "pill marker" }, "marker"),
    }));
  const lesson = `play/lesson?${new URLSearchParams({ collection: collection.name, concept: concept.key })}`;
  const details = Object.entries(concept.details).map(([key, value]) => [
    h("dt", { class: "label" }, key.replaceAll("_", " ")),
    worded("dd", [value].flat().join(", "), language),
  ]);
  return [
    h(
      "div",
      { class: "row" },
      worded("h2", concept.name, language, { class: "grow", tabindex: -1 }),
      facts.length > 0 &&
        collection.kinds.includes("CONCEPT") &&
        h("a", { class: "button", href: lesson, target: "_blank" }, "Teach the lesson"),
    ),
    concept.aliases.length > 0 &&
      h("p", { class: "muted" }, `Also called ${concept.aliases.join(", ")}`),
    concept.neighbours.length > 0 && neighbourPicture(concept, language, follow),
    details.length > 0 && h("dl", { class: "extras" }, details),
    facts.length > 0 && [
      h("p", { class: "muted" }, "A marker is true of nothing else in this collection."),
      sourcedTable("Fact", facts, language),
    ],
  ];
}

/** The concept in the middle. The more alike a neighbour is, the nearer and the thicker its line. */
function neighbourPicture({ name, neighbours }, language, follow) {
  const scores = neighbours.map(({ score }) => score);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const placed = neighbours.map(({ concept, score }, index) => {
    const likeness = (score - least) / (most - least || 1);
    const angle = (2 * Math.PI * (index + 0.5)) / neighbours.length;
    const reach = 1 - 0.2 * likeness;
    return {
      concept,
      likeness,
      x: 250 * reach * Math.sin(angle),
      y: -115 * reach * Math.cos(angle),
    };
  });
  const label = (text, y) => {
    const letters = [...text];
    const room = languageOf(text) ? 10 : 20;
    const cut = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : text;
    return svg("text", { y, lang: languageOf(text, language) }, cut);
  };
  const node = ({ concept, x, y }) =>
    svg(
      "g",
      {
        role: "button",
        tabindex: 0,
        transform: `translate(${x} ${y})`,
        onclick: () => follow(concept.key),
        onkeydown: (event) => ["Enter", " "].includes(event.key) && follow(concept.key),
      },
      svg("title", {}, concept.name),
      svg("circle", { r: 9 }),
      label(concept.name, y < 0 ? -16 : 26),
    );
  return svg(
    "svg",
    {
      class: "neighbours",
      viewBox: "-330 -145 660 295",
      role: "group",
      "aria-label": `Neighbours of ${name}`,
    },
    placed.map(({ x, y, likeness }) =>
      svg("line", { x2: x, y2: y, "stroke-width": 1 + 3 * likeness }),
    ),
    svg("g", { class: "self" }, svg("circle", { r: 15 }), label(name, 33)),
    placed.map(node),
  );
}

function openInputs({ name, inputs }) {
  const dialog = openDialog(`Inputs of ${name}`);
  const remove = (input) =>
    confirm(`Remove ${input} and its facts? Quizzes are kept.`) &&
    dialog.attempt(async () => {
      await askAsEditor(REMOVE, { collection: name, input });
      if (inputs.length === 1) location.hash = "#/";
      else dispatchEvent(new Event("hashchange"));
    });
  const entry = (input) =>
    h(
      "li",
      { class: "row" },
      h("span", { class: "grow" }, input),
      button("Remove", () => remove(input), { "aria-label": `Remove ${input}` }),
    );
  show(
    dialog.body,
    h("ul", { class: "stack" }, inputs.map(entry)),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: hrefOf("add", name) }, "Add a file"),
    ),
  );
}
