"""The game in a terminal: what `jukras play` runs, and the wording that `jukras replay` shares with it."""
