"""The GraphQL schema, its access rules and limits."""
