// The editor's page: signing in, the side bar, and which view the address names.

import { askAsEditor, editorToken, signIn, signOut } from "../api.js";
import { button, form, h, show } from "../dom.js";
import { collectionView } from "./collection.js";
import { quizView } from "./quiz.js";
import { uploadView } from "./upload.js";
import { complain, field, heading, hrefOf } from "./widgets.js";

const VIEWS = { collection: collectionView, quiz: quizView };
const LISTS = `{
  collections { name conceptCount kinds inputs }
  quizzes { name riddleCount approvedCount }
}`;

const main = document.querySelector("main");
const nav = document.querySelector("nav");
let visits = 0;

async function visit() {
  const thisVisit = ++visits;
  document.querySelector("dialog")?.close();
  let content;
  try {
    const { collections } = await showLists();
    const [, view, name = ""] = location.hash.split("/");
    content = await (VIEWS[view] ?? uploadView)(decodeURIComponent(name), collections);
  } catch (error) {
    content = error.code === "UNAUTHORIZED" ? signInView(error) : heading("Sorry", error.message);
  }
  if (thisVisit !== visits) return;
  show(main, content);
  const title = main.querySelector("h1");
  document.title = `${title.textContent} · riddlegraph`;
  scrollTo(0, 0);
  (main.querySelector("[data-first-focus]") ?? title).focus({ preventScroll: true });
}

async function showLists() {
  const lists = await askAsEditor(LISTS);
  const entry = (view, name, note) => {
    const href = hrefOf(view, name);
    const current = href === location.hash && "page";
    return h("li", {}, h("a", { href, "aria-current": current }, name, " ", h("small", {}, note)));
  };
  const group = (title, entries) =>
    entries.length > 0 && h("div", {}, h("p", { class: "label" }, title), h("ul", {}, entries));
  const leave = () => {
    signOut();
    visit();
  };
  show(
    nav,
    button("Skip to the content", () => main.querySelector("h1").focus(), { class: "quiet skip" }),
    brand(),
    h("a", { href: "#/", class: "add" }, "Add material"),
    group(
      "Collections",
      lists.collections.map((c) => entry("collection", c.name, c.conceptCount)),
    ),
    group(
      "Quizzes",
      lists.quizzes.map((q) => entry("quiz", q.name, `${q.approvedCount}/${q.riddleCount}`)),
    ),
    h("a", { href: "graphql" }, "GraphiQL"),
    button("Sign out", leave, { class: "quiet" }),
  );
  return lists;
}

function brand() {
  const icon = h("img", { src: "static/icon.svg", alt: "", width: 30, height: 30 });
  return h("a", { href: "#/", class: "brand" }, icon, "riddlegraph");
}

function signInView(error) {
  show(nav, brand());
  const enter = (data) => {
    signIn(data.get("token").trim());
    visit();
  };
  const token = h("input", { name: "token", type: "password", required: true, pattern: "[ -~]+" });
  return [
    heading(
      "Sign in",
      "Open the editor's link that “riddlegraph serve” printed, or paste its token.",
    ),
    editorToken() && h("p", { class: "note warn" }, error.message),
    form(
      enter,
      { class: "card stack" },
      field("The editor's token", token),
      h("div", {}, h("button", { class: "primary" }, "Sign in")),
    ),
  ];
}

addEventListener("hashchange", visit);
addEventListener("lists-changed", () => showLists().catch(complain));
visit();
