"""The policy network behind `strong`, and the search on top of it behind `expert`."""
