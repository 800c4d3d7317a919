// The one way to the server, and the editor's token.

export const ENDPOINT = new URL("../graphql", import.meta.url);
const TOKEN_KEY = "riddlegraph:token";

export class ApiError extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** The editor's token. One in the address is kept, and taken out of sight. */
export function editorToken() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given) {
    signIn(given);
    history.replaceState(null, "", location.pathname + location.search);
  }
  return localStorage.getItem(TOKEN_KEY);
}

export const signIn = (token) => localStorage.setItem(TOKEN_KEY, token);
export const signOut = () => localStorage.removeItem(TOKEN_KEY);

export function editorHeaders() {
  const token = editorToken();
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** Run an operation as a player. */
export function ask(query, variables = {}, headers = {}) {
  const body = JSON.stringify({ query, variables });
  return send(body, { "Content-Type": "application/json", ...headers });
}

export const askAsEditor = (query, variables) => ask(query, variables, editorHeaders());

/** Run an operation whose `$file` is an upload. */
export function upload(query, variables, file) {
  const form = new FormData();
  form.set("operations", JSON.stringify({ query, variables: { ...variables, file: null } }));
  form.set("map", JSON.stringify({ file: ["variables.file"] }));
  form.set("file", file);
  return send(form, editorHeaders());
}

async function send(body, headers) {
  let reply;
  try {
    reply = await (await fetch(ENDPOINT, { method: "POST", body, headers })).json();
  } catch {
    throw new ApiError(
      "The server cannot be reached. Check the connection and try again.",
      "OFFLINE",
    );
  }
  if (reply.errors) throw new ApiError(reply.errors[0].message, reply.errors[0].extensions.code);
  return reply.data;
}
