// A finished riddle: the answer, why, and where to go from it.

import { count, credit, h, quotation, worded } from "../dom.js";

const FOLLOW_UP = `query($riddle: ID!, $token: String!) {
  followUp(riddle: $riddle, token: $token) {
    exhibit { title number credit url licence }
    related { title number shared riddle }
    character { parts { glyph position name meaning } }
  }
}`;

export function answerScreen(session, place, onward) {
  const { riddle, outcome, points } = session.attempts[place];
  const { language } = riddle;
  const others = riddle.solutions.slice(1);
  const verdict = h(
    "div",
    { class: `card stack verdict ${outcome}` },
    h(
      "h2",
      { class: "label" },
      outcome === "SOLVED" ? `Right! ${count(points, "point")}` : "The answer",
    ),
    h("p", { class: "answer" }, worded("span", riddle.answer, language)),
    others.length > 0 && h("p", {}, "Also right: ", worded("span", others.join(", "), language)),
    riddle.explanation && worded("p", riddle.explanation, language),
  );
  const reason = ({ text, source }) =>
    h("li", {}, worded("p", text, language), source && quotation(source, language));
  const why = section("Why", h("ul", { class: "stack why" }, riddle.clues.map(reason)));
  if (riddle.kind !== "CONCEPT") {
    session.askAbout(place, FOLLOW_UP).then(
      ({ followUp: { exhibit, related, character } }) => {
        if (character?.parts.length) why.before(partsOf(character));
        if (exhibit) why.before(exhibitOf(exhibit, language));
        if (related.length) why.before(relatedOf(related, language));
      },
      (error) => why.before(h("p", { class: "note bad" }, error.message)),
    );
  }
  return [verdict, onward, why];
}

function section(title, ...content) {
  return h("section", { class: "card stack" }, h("h3", { class: "label" }, title), content);
}

function partsOf({ parts }) {
  const part = ({ glyph, position, name, meaning }) =>
    h(
      "li",
      {},
      glyph && h("span", { class: "glyph", lang: "zh" }, glyph),
      name && h("b", { lang: "zh" }, name),
      meaning && h("span", {}, meaning),
      position && h("span", { class: "muted" }, position),
    );
  return section("Its parts", h("ul", { class: "row parts" }, parts.map(part)));
}

function exhibitOf(exhibit, language) {
  const label = [exhibit.number, exhibit.credit].filter(Boolean).join(" · ");
  return section(
    "The exhibit",
    h(
      "div",
      {},
      worded("b", exhibit.title, language),
      worded("p", label, language),
      credit(exhibit),
    ),
  );
}

function relatedOf(related, language) {
  const entry = ({ title, number, shared, riddle }) =>
    h(
      "li",
      {},
      riddle
        ? worded("a", title, language, { href: `?riddle=${riddle}` })
        : worded("span", title, language),
      worded("small", [number, ...shared].filter(Boolean).join(" · "), language, {
        class: "credit",
      }),
    );
  return section("Related exhibits", h("ul", { class: "stack" }, related.map(entry)));
}
