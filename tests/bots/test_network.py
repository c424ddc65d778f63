"""What the network is shown, and what it computes."""

import random

import numpy as np
import pytest

from jukras import solver
from jukras.bots.neural import encoding
from jukras.bots.neural.opinion import Opinion
from jukras.bots.neural.policy import new_mind, score_moves
from jukras.bots.neural.weights import load_weights, save_weights
from jukras.kernel.bridge import MOVE_NUMBER, state_of, table_of
from jukras.kernel.flow import legal
from jukras.rules.flow import Phase
from tests.support.deals import played
from tests.support.positions import any_rules, positions_of_a_deal


def decisions(count, seed=0):
    chance = random.Random(seed)
    for _ in range(count):
        yield from list(positions_of_a_deal(any_rules(chance), chance))[:-1]


def scored(position):
    table, state, mind = table_of(position.rules), state_of(position), new_mind()
    score_moves(load_weights(), table, state, legal(table, state), mind)
    return mind


def features(mind):
    return mind["sight"]["on"][: mind["sight"]["size"]].tolist()


def test_a_seat_in_a_play_out_is_shown_only_what_its_view_holds():
    for deal in decisions(150):
        on = features(scored(deal))
        assert on == features(scored(deal.view(deal.turn)))
        limit = encoding.PLAY_FEATURES if deal.phase is Phase.PLAY else encoding.BIDDING_FEATURES
        assert len(set(on)) == len(on) < encoding.MOST_ON
        assert max(on) < limit


def test_the_sparse_network_computes_what_a_dense_one_would():
    for deal in decisions(4):
        in_play, mind = deal.phase is Phase.PLAY, scored(deal)
        matrix = (load_weights()[in_play].astype(np.uint32) << 16).view(np.float32)
        units = matrix[features(mind)].sum(axis=0)
        first = encoding.PLAY_FEATURES if in_play else encoding.BIDDING_FEATURES
        for layer in matrix[first:].reshape(-1, len(units) + 1, len(units)):
            units = np.maximum(units, 0) @ layer[:-1] + layer[-1]
        for number in map(MOVE_NUMBER.get, deal.legal_moves):
            expected = units[encoding.output_of(mind["sight"], number)]
            assert mind["scores"][number] == pytest.approx(expected, abs=1e-2)


def test_a_card_left_out_of_thought_is_hardly_ever_better_than_its_stand_in():
    left_out = better = 0
    for deal in decisions(300):
        if deal.phase is Phase.PLAY:
            opinion, tricks = Opinion(load_weights(), deal.view(deal.turn)), solver.solve(deal)
            sign = 1 if deal.rules.side(deal.turn) == deal.rules.side(deal.maker) else -1
            for move in set(deal.legal_moves) - set(opinion.costs):
                left_out += 1
                better += sign * (tricks[move] - tricks[opinion.stand_in(move)]) > 0
    assert left_out > 1000
    assert better < left_out / 100


def test_the_network_values_a_position_alike_with_its_suits_renamed():
    cards = "JS 9S AH KD TD / JC AS KS 9H QD / TS QS AD 9D TC / AC KC QC TH JD", "9C"
    moves = "pass, pass, pass, pass, pass, call S, AH, 9H"
    costs = []
    for suits in ("CDHS", "CHDS", "DCSH", "HSCD"):
        rename = str.maketrans("CDHS", suits)
        deal = played("american", *(text.translate(rename) for text in (*cards, moves)))
        costs.append(sorted(Opinion(load_weights(), deal.view(deal.turn)).costs.values()))
    assert len(costs[0]) > 2
    assert costs[1:] == [pytest.approx(costs[0], abs=1e-4)] * 3


def test_weights_are_saved_whole_and_those_of_another_encoding_are_refused(tmp_path):
    with (tmp_path / "same.npz").open("wb") as file:
        save_weights(load_weights(), file)
    assert all(map(np.array_equal, load_weights(tmp_path / "same.npz"), load_weights()))
    assert (tmp_path / "same.npz").stat().st_size < 10**7
    np.savez(tmp_path / "other.npz", encoding=encoding.VERSION + 1, **load_weights()._asdict())
    with pytest.raises(ValueError, match="encoding"):
        load_weights(tmp_path / "other.npz")
