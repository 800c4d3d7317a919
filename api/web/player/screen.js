// The player's frame: a title, a score, and one screen at a time.

import { h, languageOf, show } from "../dom.js";

const main = document.querySelector("main");

export function setTitle(title) {
  const heading = document.querySelector("h1");
  heading.textContent = document.title = title;
  heading.lang = languageOf(title) ?? "en";
}

/** `steps` holds a class name for each mark of the progress bar. */
export function setProgress(score, steps) {
  document.getElementById("score").textContent = score;
  show(
    document.getElementById("steps"),
    steps.map((step) => h("span", { class: step })),
  );
}

/** Show a screen, and move a screen reader to its first heading. */
export function showScreen(...content) {
  show(main, content);
  const heading = main.querySelector("h2");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export function showFailure(error, ...actions) {
  showScreen(
    h("div", { class: "card stack" }, h("h2", {}, "Sorry"), h("p", {}, error.message)),
    actions,
  );
}
