// GraphiQL, signed in, with an example that runs on one of this server's collections.

import { ENDPOINT, askAsEditor, editorHeaders } from "./api.js";

const root = document.getElementById("graphiql");
const { collections } = await askAsEditor("{ collections { name conceptCount } }").catch(
  () => ({}),
);
const largest = collections?.toSorted((a, b) => b.conceptCount - a.conceptCount)[0];
const advice = !collections
  ? "# You are not signed in. Open the GraphiQL link that `riddlegraph serve` printed."
  : largest
    ? "# Run this with Ctrl-Enter.\n# The book at the top left describes every field."
    : "# There is no collection yet. `riddlegraph demo` loads one.";

const example = `${advice}
{
  riddles(
    collection: ${JSON.stringify(largest?.name ?? "animals")}
    count: 3
    choices: 4
  ) {
    riddles {
      id
      text
      choices
      answer
      clues {
        text
        source {
          sentence
          url
        }
      }
    }
  }
}
`;

if (window.GraphiQL) {
  const fetcher = GraphiQL.createFetcher({
    url: ENDPOINT.href,
    headers: collections ? editorHeaders() : {},
    enableIncrementalDelivery: false,
  });
  ReactDOM.createRoot(root).render(
    React.createElement(GraphiQL, { fetcher, defaultQuery: example }),
  );
} else {
  root.textContent =
    "GraphiQL could not be downloaded. It needs the network once: connect, then reload this page.";
}
