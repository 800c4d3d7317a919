// One quiz as this editor last saw it, and the changes that they make to it.

import { askAsEditor } from "../api.js";
import { SOURCE_FIELDS, refreshLists } from "./widgets.js";

const QUIZ = `{
  name collection version url qrCode approvedOnly
  items {
    id review edited url
    problems { flag message }
    tally { finished missed }
    riddle {
      kind difficulty language heading answer solutions explanation hints choices
      clues { text ${SOURCE_FIELDS} }
    }
  }
}`;
const ARGUMENT_TYPES = {
  quiz: "String!",
  version: "Int!",
  item: "ID!",
  items: "[ID!]!",
  decision: "Review!",
  clues: "[String!]",
  choices: "[String!]",
  hints: "[String!]",
  approvedOnly: "Boolean!",
};

export class QuizModel {
  #queue = Promise.resolve();
  onchange = () => {};

  static async load(name) {
    const model = new QuizModel();
    model.quiz = { name };
    await model.reload();
    return model;
  }

  item(id) {
    return this.quiz.items.find((item) => item.id === id);
  }

  async reload() {
    const query = `query($name: String!) { quiz(name: $name) ${QUIZ} }`;
    this.quiz = (await askAsEditor(query, { name: this.quiz.name })).quiz;
    this.onchange();
  }

  /** Changes wait their turn, so that quick keys each name the version that the last one made. */
  change(mutation, values = {}) {
    const done = this.#queue.then(() => this.#change(mutation, values));
    this.#queue = done.catch(() => {});
    return done;
  }

  delete() {
    return this.#send("deleteQuiz", {}, "");
  }

  async #change(mutation, values) {
    const ids = values.items ?? (values.item ? [values.item] : []);
    const seen = this.#state(ids);
    try {
      this.quiz = await this.#send(mutation, values, QUIZ);
    } catch (error) {
      if (error.code !== "CONFLICT") throw error;
      await this.reload();
      // Another editor's work on other riddles is no reason to stop.
      if (!ids.length || this.#state(ids) !== seen) throw error;
      this.quiz = await this.#send(mutation, values, QUIZ);
    }
    this.onchange();
    refreshLists();
  }

  #state(ids) {
    const { items } = this.quiz;
    const places = ids.map((id) => items.findIndex((item) => item.id === id));
    return JSON.stringify(
      places.map((place) => [place, items[place]?.review, items[place]?.riddle]),
    );
  }

  async #send(mutation, values, selection) {
    const variables = { quiz: this.quiz.name, version: this.quiz.version, ...values };
    const names = Object.keys(variables);
    const declared = names.map((name) => `$${name}: ${ARGUMENT_TYPES[name]}`);
    const passed = names.map((name) => `${name}: $${name}`);
    const query = `mutation(${declared}) { ${mutation}(${passed}) ${selection} }`;
    return (await askAsEditor(query, variables))[mutation];
  }
}
