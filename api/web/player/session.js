// One play of a published quiz. The browser keeps its token, so a reload or the next label's QR
// code goes on with the same score.

import { ask } from "../api.js";

const ATTEMPT = `{
  outcome hints points
  riddle {
    id kind language heading text hintCount choices answer solutions explanation
    clues { text negated source { sentence about url licence } }
  }
}`;
const PLAY = `query($link: String!, $token: String) {
  play(link: $link, token: $token) { title token maxScore hasLessons attempts ${ATTEMPT} }
}`;

export class Session {
  static async open(link) {
    const session = new Session(link);
    const token = localStorage.getItem(session.key);
    const { play } = await ask(PLAY, { link, token }).catch((error) => {
      if (token && error.code === "BAD_REQUEST") return ask(PLAY, { link });
      throw error;
    });
    Object.assign(session, play);
    session.#keep(play.token);
    return session;
  }

  constructor(link) {
    this.key = `riddlegraph:play:${link}`;
  }

  get score() {
    return this.attempts.reduce((sum, { points }) => sum + points, 0);
  }

  forget() {
    localStorage.removeItem(this.key);
  }

  /** Take a turn: "hint", "giveUp", or "guess" with its text. Gives the verdict on a guess. */
  async turn(place, name, text) {
    const [declared, passed] = text === undefined ? ["", ""] : ["$text: String!", "text: $text"];
    const query = `mutation($riddle: ID!, $token: String ${declared}) {
      turn: ${name}(riddle: $riddle, token: $token ${passed}) { correct token attempt ${ATTEMPT} }
    }`;
    const { turn } = await this.askAbout(place, query, { text });
    this.attempts[place] = turn.attempt;
    this.#keep(turn.token);
    return turn.correct;
  }

  /** Run an operation that takes a `$riddle` and a `$token`. */
  askAbout(place, query, variables = {}) {
    // Another tab may have taken a turn since.
    const token = localStorage.getItem(this.key) ?? this.token;
    return ask(query, { riddle: this.attempts[place].riddle.id, token, ...variables });
  }

  #keep(token) {
    this.token = token;
    localStorage.setItem(this.key, token);
  }
}
