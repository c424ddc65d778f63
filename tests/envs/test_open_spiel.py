"""OpenSpiel's `euchre` and our `american` environment, move for move.

OpenSpiel asks whether the maker goes alone after the discard, and does not let the dealer bury the upcard.
"""

import random
from collections import Counter

import numpy as np

import jukras
from jukras import envs
from tests.support.peers import peer

pyspiel = peer("pyspiel")
peer("pettingzoo")

SUITS = {"Clubs": "C", "Diamonds": "D", "Hearts": "H", "Spades": "S"}


def choices(state):
    """Its legal actions by name. It writes a card's suit first."""
    names = {state.action_to_string(action): action for action in state.legal_actions()}
    return {name[::-1] if len(name) == 2 else name: action for name, action in names.items()}


def dealt(game, chance):
    state = game.new_initial_state()
    state.apply_action(dealer := chance.randrange(4))
    cards = []
    while state.is_chance_node():
        cards.append(chance.choice(sorted(choices(state))))
        state.apply_action(choices(state)[cards[-1]])
    holders = state.card_holder()
    hands = [[] for _ in range(4)]
    for action in range(24):
        if (card := state.action_to_string(0, action)[::-1]) in cards[:20]:
            hands[holders[action]].append(card)
    return state, jukras.Deal.start(jukras.variant("american"), dealer, hands, cards[20])


def offered(env, state):
    assert env.agent_selection == f"player_{state.current_player()}"
    return [envs.ACTIONS[action] for action in np.flatnonzero(env.last()[0]["action_mask"])]


def bid(env, state, deal, chance):
    """Both programs through the bidding and the exchange. Returns the bid."""
    move = "pass"
    while move == "pass":
        ours = offered(env, state)
        names = {
            m: "Pass" if m == "pass" else {v: k for k, v in SUITS.items()}[m.suit or deal.upcard.suit]
            for m in ours
        }
        assert set(names.values()) == set(choices(state))
        move = "pass" if "pass" in ours and chance.random() < 0.7 else chance.choice(ours)
        env.step(envs.ACTIONS.index(move))
        state.apply_action(choices(state)[names[move]])
    if move.kind == "order":
        discard = chance.choice(sorted(choices(state)))
        if deal.dealer not in env.view("player_0").sitting_out:
            assert {each.card for each in offered(env, state)} == {*choices(state), deal.upcard}
            env.step(envs.ACTIONS.index(f"discard {discard}"))
        state.apply_action(choices(state)[discard])
    state.apply_action(choices(state)["Alone" if move.alone else "Partner"])
    return move


def test_open_spiel_agrees_on_every_turn_legal_move_and_reward():
    game, env, chance = pyspiel.load_game("euchre"), envs.env("american"), random.Random(1)
    seen = Counter()
    for _ in range(400):
        state, deal = dealt(game, chance)
        env.reset(options={"deal": deal})
        move = bid(env, state, deal, chance)
        while not state.is_terminal():
            ours = offered(env, state)
            assert set(ours) == set(choices(state))
            card = chance.choice(ours)
            env.step(envs.ACTIONS.index(card))
            state.apply_action(choices(state)[card])
        assert all(env.terminations.values())
        assert list(env.rewards.values()) == state.returns()
        seen.update([(move.kind, move.alone), max(state.returns())])
    assert set(seen) == {("order", False), ("order", True), ("call", False), ("call", True), 1, 2, 4}
