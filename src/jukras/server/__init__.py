"""HTTP and WebSocket in front of the tables. This layer knows no rules."""
