// Reviewing a quiz: each clue beside its source, and every action on a key.

import { button, count, h, show, worded } from "../dom.js";
import { openEdit } from "./edit.js";
import { QuizModel } from "./quiz-model.js";
import { openExport, openPublish } from "./share.js";
import { announce, complain, heading, hrefOf, sourcedTable } from "./widgets.js";

const REVIEWS = { PENDING: "To review", APPROVED: "Approved", REJECTED: "Rejected" };

export async function quizView(name) {
  const model = await QuizModel.load(name);
  const summary = h("span");
  const results = h("section", { class: "card stack", "aria-label": "Results" });
  const list = h("div", { class: "stack" });

  const placeOf = (id) => model.quiz.items.findIndex((item) => item.id === id);
  const focus = (place) => {
    list.children[place]?.focus({ preventScroll: true });
    list.children[place]?.scrollIntoView({ block: "nearest" });
  };
  const change = (mutation, values, message) =>
    model.change(mutation, values).then(() => announce(message), complain);

  /** A key that is pressed again takes its decision back. */
  function decide(item, decision) {
    const taken = item.review === decision ? "PENDING" : decision;
    if (taken !== "PENDING") focus(placeOf(item.id) + 1);
    change(
      "reviewRiddles",
      { items: [item.id], decision: taken },
      `${item.riddle.answer}: ${REVIEWS[taken]}.`,
    );
  }

  async function swap(item) {
    const place = placeOf(item.id);
    await change(
      "swapRiddle",
      { item: item.id },
      `${item.riddle.answer} was swapped for a new riddle.`,
    );
    focus(place);
  }

  function move(item, by) {
    const items = model.quiz.items.map(({ id }) => id);
    const place = placeOf(item.id) + by;
    if (!items[place]) return;
    [items[place - by], items[place]] = [items[place], item.id];
    change("reorderQuiz", { items }, `${item.riddle.answer} is now number ${place + 1}.`);
  }

  function restore(item) {
    if (item.edited && !confirm("Drop the edits to this riddle?")) return;
    change("restoreRiddle", { item: item.id }, "It is as its source gives it now.");
  }

  function actionsOf(item) {
    const restorable = item.edited || item.problems.some(({ flag }) => flag === "SOURCE_CHANGED");
    return [
      {
        key: "a",
        label: item.review === "APPROVED" ? "Undo approval" : "Approve",
        run: () => decide(item, "APPROVED"),
      },
      {
        key: "e",
        label: "Edit",
        run: () => openEdit(model, item.id, () => focus(placeOf(item.id))),
      },
      { key: "s", label: "Swap", run: () => swap(item) },
      {
        key: "r",
        label: item.review === "REJECTED" ? "Undo rejection" : "Reject",
        run: () => decide(item, "REJECTED"),
      },
      restorable && { key: "o", label: "Restore", run: () => restore(item) },
      { key: "u", label: "Move up", run: () => move(item, -1), quiet: true },
      { key: "d", label: "Move down", run: () => move(item, 1), quiet: true },
    ].filter(Boolean);
  }

  function card(item, place) {
    const actions = actionsOf(item);
    const steps = { j: () => focus(place + 1), k: () => focus(place - 1) };
    const onkeydown = (event) => {
      const key = event.key.toLowerCase();
      const run = steps[key] ?? actions.find((action) => action.key === key)?.run;
      if (!run || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      run();
    };
    const actionButton = ({ key, label, run, quiet }) =>
      button([label, h("kbd", { "aria-hidden": "true" }, key.toUpperCase())], run, {
        class: quiet && "quiet",
        "aria-keyshortcuts": key,
      });
    return h(
      "article",
      {
        class: `card item stack ${item.review.toLowerCase()}`,
        tabindex: 0,
        "aria-label": `${place + 1}. ${item.riddle.answer}. ${REVIEWS[item.review]}`,
        "data-id": item.id,
        "data-first-focus": place === 0,
        onkeydown,
      },
      itemContent(item, place),
      h("div", { class: "row actions" }, actions.map(actionButton)),
    );
  }

  function render() {
    const { items, url } = model.quiz;
    const kept = items.filter(({ review }) => review !== "REJECTED");
    const approved = kept.filter(({ review }) => review === "APPROVED");
    summary.textContent = ` · ${approved.length} of ${count(kept.length, "riddle")} approved${url ? " · published" : ""}`;
    const focused = document.activeElement?.closest("[data-id]")?.dataset.id;
    show(list, items.map(card));
    if (focused) focus(placeOf(focused));
    results.hidden = !url && !kept.some(({ tally }) => tally.finished);
    show(
      results,
      resultsOf(kept, () =>
        model.reload().then(() => results.querySelector("button").focus(), complain),
      ),
    );
  }

  function approveRest() {
    const rest = model.quiz.items.filter(
      ({ review, problems }) => review === "PENDING" && !problems.length,
    );
    const message = `Approved ${count(rest.length, "riddle")}. Any with a warning is left to you.`;
    change("reviewRiddles", { items: rest.map(({ id }) => id), decision: "APPROVED" }, message);
  }

  function remove() {
    if (!confirm(`Delete ${name}, with its decisions and results?`)) return;
    model.delete().then(() => (location.hash = "#/"), complain);
  }

  model.onchange = render;
  render();
  const { collection } = model.quiz;
  const key = (letter) => h("kbd", {}, letter);
  return [
    heading(
      model.quiz.name,
      ["From ", h("a", { href: hrefOf("collection", collection) }, collection), summary],
      button("Delete", remove, { class: "quiet" }),
      button("Approve the rest", approveRest),
      button("Export", () => openExport(model)),
      button("Publish", () => openPublish(model), { class: "primary" }),
    ),
    results,
    h(
      "p",
      { class: "muted keys" },
      key("J"),
      " and ",
      key("K"),
      " move between riddles. Each button shows its key.",
    ),
    list,
  ];
}

function itemContent({ riddle, review, edited, problems, url }, place) {
  const { answer, language } = riddle;
  const choice = (text) =>
    worded("li", text, language, { class: `chip ${text === answer ? "right" : ""}` });
  const extra = (label, entries, attributes) =>
    entries.length > 0 && [
      h("dt", { class: "label" }, label),
      h("dd", {}, h("ul", attributes, entries)),
    ];
  const lines = (texts) => texts.filter(Boolean).map((text) => worded("li", text, language));
  const extras = [
    extra("Exhibit", lines([riddle.heading])),
    extra("Choices", riddle.choices.map(choice), { class: "row" }),
    extra("Hints", lines(riddle.hints)),
    extra("Also right", lines(riddle.solutions.slice(1)), { class: "row" }),
    extra("Why", lines([riddle.explanation])),
  ].filter(Boolean);
  return [
    h(
      "div",
      { class: "row" },
      h("h2", { class: "grow" }, `${place + 1}. `, worded("span", answer, language)),
      url && h("a", { href: url, target: "_blank" }, "Its own link"),
      h("span", { class: "pill" }, riddle.difficulty.toLowerCase()),
      edited && h("span", { class: "pill" }, "edited"),
      h("span", { class: `pill ${review.toLowerCase()}` }, REVIEWS[review]),
    ),
    problems.map(({ flag, message }) =>
      h("p", { class: `note ${flag === "LEAKS_ANSWER" ? "bad" : "warn"}` }, message),
    ),
    sourcedTable("Clue", riddle.clues, language),
    extras.length > 0 && h("dl", { class: "extras" }, extras),
  ];
}

function resultsOf(items, refresh) {
  const share = ({ tally }) => tally.missed / tally.finished;
  const played = items.filter(({ tally }) => tally.finished).sort((a, b) => share(b) - share(a));
  const row = (item) =>
    h(
      "li",
      { class: "missed" },
      worded("span", item.riddle.answer, item.riddle.language),
      h("span", { class: "bar", style: `--share: ${100 * share(item)}%` }),
      h("span", { class: "muted" }, `${item.tally.missed} of ${item.tally.finished} missed`),
    );
  return [
    h(
      "div",
      { class: "row" },
      h("h2", { class: "grow" }, "What players miss"),
      button("Refresh", refresh),
    ),
    played.length
      ? h("ol", {}, played.map(row))
      : h("p", { class: "muted" }, "No one has played yet."),
  ];
}
