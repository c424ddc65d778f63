"""Self-play that makes the weights of `strong` and `expert`. Needs the `train` extra."""
