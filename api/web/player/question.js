// An open riddle: its clues, hints on request, and a typed guess or choices.

import { button, form, h, show, worded } from "../dom.js";

export function questionScreen(session, place, whenFinished) {
  const { riddle } = session.attempts[place];
  const hints = h("div", { class: "stack", role: "status" });
  const feedback = h("p", { class: "note bad", role: "alert" });
  const hint = button("", () => take("hint"));
  const giveUp = button("Give up", () => take("giveUp"), { class: "quiet" });
  let busy = false;

  function showHints() {
    const taken = session.attempts[place].hints;
    for (const text of taken.slice(hints.children.length)) {
      hints.append(
        h("p", { class: "note warn" }, h("b", {}, "Hint: "), worded("span", text, riddle.language)),
      );
    }
    const left = riddle.hintCount - taken.length;
    if (!left && document.activeElement === hint) giveUp.focus();
    hint.textContent = left ? `Take a hint (${left} left)` : "No more hints";
    hint.disabled = !left;
    hint.hidden = !riddle.hintCount;
  }

  /** Resolves to false after a wrong guess. */
  async function take(turn, text) {
    if (busy) return;
    busy = true;
    show(feedback);
    try {
      const correct = await session.turn(place, turn, text);
      if (session.attempts[place].outcome !== "OPEN") return whenFinished();
      if (correct === false)
        show(feedback, "Not “", worded("span", text, riddle.language), "”. Try again.");
      showHints();
      return correct;
    } catch (error) {
      show(feedback, error.message);
    } finally {
      busy = false;
    }
  }

  function choices() {
    const choice = (text, index) => {
      const letter = h("span", { class: "letter", "aria-hidden": "true" }, "ABCDEFGH"[index]);
      const chosen = button([letter, worded("span", text, riddle.language)], async () => {
        if ((await take("guess", text)) !== false) return;
        chosen.disabled = true;
        chosen.parentElement.querySelector(":enabled").focus();
      });
      return chosen;
    };
    return h(
      "div",
      { class: "stack choices", role: "group", "aria-label": "Choices" },
      riddle.choices.map(choice),
    );
  }

  function typed() {
    const input = h("input", {
      name: "guess",
      class: "grow",
      "aria-label": "Your guess",
      placeholder: "Your guess",
      lang: riddle.kind === "CHARACTER" ? "zh" : riddle.language,
      required: true,
      maxlength: 500,
      autocomplete: "off",
      autocapitalize: "off",
      enterkeyhint: "go",
    });
    const guess = () => take("guess", input.value).then(() => input.select());
    return form(guess, { class: "row" }, input, h("button", { class: "primary" }, "Guess"));
  }

  showHints();
  return [
    h("h2", { class: "label" }, `Riddle ${place + 1} of ${session.attempts.length}`),
    h(
      "div",
      { class: "card stack riddle" },
      riddle.heading && worded("h3", riddle.heading, riddle.language),
      linesOf(riddle).map((line) => worded("p", line, riddle.language)),
    ),
    hints,
    riddle.choices.length ? choices() : typed(),
    feedback,
    h("div", { class: "row split" }, hint, giveUp),
  ];
}

/** The text, broken where each clue starts. A denial stays with the clue that it is set against. */
function linesOf({ text, clues }) {
  const starts = [0];
  let end = 0;
  for (const clue of clues) {
    const words = clue.text.replace(/[.。]$/, "");
    const start = text.indexOf(words, end);
    if (start < 0) continue;
    if (end > 0 && !clue.negated) starts.push(start);
    end = start + words.length;
  }
  const question = /(?<=[.。!?]\s*)\p{L}.*[?？]$/u.exec(text.slice(end));
  if (end > 0 && question) starts.push(end + question.index);
  return starts.map((start, index) => text.slice(start, starts[index + 1]).trim());
}
