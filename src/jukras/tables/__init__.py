"""Seats, turns, bots and absence: the authority over every table, with no network of its own."""
