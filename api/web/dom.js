// Building pages. Text only ever becomes text nodes, so nothing that users wrote is run.

/** An element. `on…` attributes are listeners; false, null and undefined leave things out. */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  show(element, children);
  return element;
}

/** Make `children` all that `element` holds. */
export function show(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** A form that calls `onsubmit` with its data, and never navigates. */
export function form(onsubmit, attributes, ...children) {
  const submit = (event) => {
    event.preventDefault();
    onsubmit(new FormData(event.target));
  };
  return h("form", { ...attributes, onsubmit: submit }, children);
}

export const count = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

/** Han characters take Chinese or Japanese shapes by `lang`, so it is set wherever they occur. */
export function languageOf(text, riddleLanguage) {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return "ja";
  if (!/\p{sc=Han}/u.test(text)) return null;
  if (["ja", "zh"].includes(riddleLanguage)) return riddleLanguage;
  return /[a-z]{2,} [a-z]{2,}/.test(text) ? null : "zh";
}

/** An element that holds one text from the graph, with a cloze riddle's gap drawn as a gap. */
export function worded(tag, text, riddleLanguage, attributes = {}) {
  const lang = languageOf(text, riddleLanguage);
  const marked = (part) =>
    part === "_____"
      ? h("span", { class: "gap" }, h("span", { class: "unseen", lang: "en" }, "blank"))
      : h("span", { lang: "zh" }, part);
  const parts = text.split(lang ? /(_____)/ : /(_____|\p{sc=Han}+)/u);
  return h(
    tag,
    { lang, ...attributes },
    parts.map((part, index) => (index % 2 ? marked(part) : part)),
  );
}

/** A source's address and licence. Only a web address becomes a link. */
export function credit({ url, licence }) {
  const host = /^https?:\/\//i.test(url) && URL.canParse(url) && new URL(url).host;
  const link = host && h("a", { href: url, target: "_blank", rel: "noreferrer" }, host);
  return (
    (link || licence) && h("small", { class: "credit" }, link, link && licence && " · ", licence)
  );
}

/** A source's sentence, with whom it is about if that is not the answer. */
export function quotation(source, riddleLanguage) {
  return h(
    "blockquote",
    {},
    source.about && h("b", {}, `${source.about}: `),
    worded("span", source.sentence, riddleLanguage),
    credit(source),
  );
}
