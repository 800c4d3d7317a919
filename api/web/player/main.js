// The player's page: a quiz from its first riddle to its score, or an editor's lesson.

import { ApiError, askAsEditor } from "../api.js";
import { button, count, h, worded } from "../dom.js";
import { answerScreen } from "./answer.js";
import { LESSON_FIELDS, teach } from "./lesson.js";
import { questionScreen } from "./question.js";
import { setProgress, setTitle, showFailure, showScreen } from "./screen.js";
import { Session } from "./session.js";

const link = location.pathname.split("/").pop();
const parameters = new URLSearchParams(location.search);
let session;

const isOpen = ({ outcome }) => outcome === "OPEN";

async function start() {
  session = await Session.open(link);
  setTitle(session.title);
  if (!session.attempts.length) throw new ApiError("This quiz has no riddles to play yet.");
  if (!parameters.has("riddle")) return next();
  const place = session.attempts.findIndex(({ riddle }) => riddle.id === parameters.get("riddle"));
  if (place >= 0) return visit(place);
  const gone = new ApiError("This riddle has been taken out of the quiz.");
  showFailure(
    gone,
    button("Play the others", () => next(), { class: "primary" }),
  );
}

function showProgress(current) {
  const steps = session.attempts.map((attempt, place) =>
    place === current && isOpen(attempt) ? "current" : attempt.outcome,
  );
  setProgress(count(session.score, "point"), steps);
}

function visit(place) {
  showProgress(place);
  const onward = button(
    session.attempts.some(isOpen) ? "Next riddle" : "See your score",
    () => next(place),
    { class: "primary" },
  );
  const screen = isOpen(session.attempts[place])
    ? questionScreen(session, place, () => visit(place))
    : answerScreen(session, place, onward);
  showScreen(h("div", { class: `stack ${session.attempts[place].riddle.kind}` }, screen));
}

/** The first open riddle after this one, then any that was passed over, then the score. */
function next(after = -1) {
  const later = session.attempts.findIndex((attempt, place) => place > after && isOpen(attempt));
  const place = later >= 0 ? later : session.attempts.findIndex(isOpen);
  if (place >= 0) visit(place);
  else showScore();
}

function showScore() {
  setTitle(session.title);
  showProgress();
  const solved = session.attempts.filter(({ outcome }) => outcome === "SOLVED").length;
  const row = ({ riddle, points }, place) =>
    h(
      "li",
      { class: "row" },
      worded("span", riddle.answer, riddle.language, { class: "grow" }),
      session.hasLessons &&
        button("Lesson", () => lessonOn(place), {
          class: "quiet",
          "aria-label": `Lesson on ${riddle.answer}`,
        }),
      h("span", { class: "muted" }, count(points, "point")),
    );
  const again = () => {
    session.forget();
    location.replace(location.pathname);
  };
  showScreen(
    h(
      "div",
      { class: "card stack verdict SOLVED" },
      h("h2", { class: "label" }, "Your score"),
      h("p", { class: "answer" }, `${session.score} out of ${session.maxScore}`),
      h("p", {}, `You solved ${solved} of ${count(session.attempts.length, "riddle")}.`),
    ),
    h("ol", { class: "card stack recap" }, session.attempts.map(row)),
    button("Play again", again),
  );
}

function lessonOn(place) {
  const query = `query($riddle: ID!, $token: String!) { followUp(riddle: $riddle, token: $token) { lesson ${LESSON_FIELDS} } }`;
  const back = button("Back to your score", showScore);
  session.askAbout(place, query).then(
    ({ followUp }) =>
      followUp.lesson
        ? teach(followUp.lesson, back)
        : showFailure(new ApiError("There is no lesson on this one."), back),
    (error) => showFailure(error, back),
  );
}

async function startLesson() {
  const query = `query($collection: String!, $concept: String!) {
    lesson(collection: $collection, concept: $concept) ${LESSON_FIELDS}
  }`;
  const { lesson } = await askAsEditor(query, Object.fromEntries(parameters));
  teach(
    lesson,
    button("Start again", () => location.reload()),
  );
}

(link === "lesson" ? startLesson() : start()).catch(showFailure);
