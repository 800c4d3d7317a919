// The concept lesson: study yes and no examples, then sort new ones.

import { button, h, quotation, show } from "../dom.js";
import { setProgress, setTitle, showScreen } from "./screen.js";

const EXAMPLE = "{ text fits reason source { sentence about url licence } }";
export const LESSON_FIELDS = `{ concept study ${EXAMPLE} toSort ${EXAMPLE} }`;

/** `onward` is the button that is offered at the end. */
export function teach({ concept, study, toSort }, onward) {
  const marks = toSort.map(() => "OPEN");
  const right = () => marks.filter((mark) => mark === "SOLVED").length;
  const showProgress = () => setProgress(`${right()} of ${toSort.length}`, marks);

  function examples(title, fits) {
    const entry = ({ text }) => h("li", { class: `note ${fits ? "" : "bad"}` }, text);
    const entries = study.filter((example) => example.fits === fits).map(entry);
    return h(
      "section",
      { class: "card stack" },
      h("h3", { class: "label" }, title),
      h("ul", { class: "stack examples" }, entries),
    );
  }

  function sort(place) {
    if (place === toSort.length) return finish();
    const { text, fits, reason, source } = toSort[place];
    const result = h("div", { class: "stack", role: "status" });
    const answer = (said) => () => {
      marks[place] = said === fits ? "SOLVED" : "GIVEN_UP";
      showProgress();
      const next = button("Next", () => sort(place + 1), { class: "primary" });
      show(
        result,
        h(
          "p",
          { class: `note ${said === fits ? "" : "bad"}` },
          h("b", {}, said === fits ? "Right. " : "Not quite. "),
          reason,
        ),
        quotation(source),
      );
      buttons.replaceWith(next);
      next.focus();
    };
    const buttons = h(
      "div",
      { class: "row" },
      button("Yes", answer(true), { class: "grow" }),
      button("No", answer(false), { class: "grow" }),
    );
    showScreen(
      h(
        "h2",
        { class: "label" },
        `Statement ${place + 1} of ${toSort.length}: is it true of ${concept}?`,
      ),
      h("p", { class: "card riddle" }, text),
      result,
      buttons,
    );
  }

  function finish() {
    const score = h("p", { class: "answer" }, `${right()} out of ${toSort.length}`);
    showScreen(
      h(
        "div",
        { class: "card stack verdict SOLVED" },
        h("h2", { class: "label" }, "Sorted right"),
        score,
      ),
      onward,
    );
  }

  setTitle(`A lesson on ${concept}`);
  showProgress();
  showScreen(
    h("h2", {}, "Study the examples"),
    examples("Yes, this is me", true),
    examples("No, this is something else", false),
    button("Sort new statements", () => sort(0), { class: "primary" }),
  );
}
