"""What a page would hold, given a table's messages, and what it would send next."""

import json
import secrets
from itertools import count


class Screen:
    def __init__(self, token=None):
        self.token = token or secrets.token_hex(16)
        self.state = {}
        self.share = secrets.token_hex(16)
        self._ids = (f"{prefix}{n}" for prefix in [secrets.token_hex(4)] for n in count())

    def __getitem__(self, section):
        return self.state[section]

    def take(self, text):
        message = json.loads(text)
        if message["type"] == "snapshot":
            self.state = dict(message)
        elif message["type"] == "update":
            self.state.update(message)
        return message

    def command(self, type, **fields):
        return {"type": type, "id": next(self._ids), "version": self.state.get("version", 0), **fields}

    def next_command(self, choose):
        """The share, move or "go on" that the table is waiting for from this seat, if any."""
        state = self.state
        if state["prompt"]:
            return self.command("move", move=choose(state["prompt"]["moves"]))
        if state["shuffle"] and state["shuffle"]["wanted"]:
            return self.command("share", commitment=state["shuffle"]["commitment"], share=self.share)
        if state["me"]["seat"] in state["waiting"]:
            return self.command("ready")
        return None


def answers(message, command):
    """Whether a message is the acknowledgement or the refusal of a command."""
    return message.get("ack" if message["type"] == "update" else "id") == command["id"]
