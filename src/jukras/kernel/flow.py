"""The flow of a deal. It trusts its caller to make only legal moves."""

from jukras.kernel.bits import count, either, lowest
from jukras.kernel.chance import Stream, any_bit, some_bits
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import (
    ALONE,
    CALL,
    DEFEND_ALONE,
    EXCHANGE,
    GIVE,
    NOBODY,
    ORDER,
    ORDER_ALONE,
    OVER,
    PARTNER_ALONE,
    PASS,
    PLAY,
    PUT_ASIDE,
    ROUND_ONE,
    ROUND_TWO,
    State,
    Table,
)

_CALLS = 0b01010101 << CALL


@inlined
def begin(table: Table, state: State, dealer: int, upcard: int) -> None:
    """Start the deal of the cards in `state.dealt`."""
    for seat in range(4):
        state.hands[seat] = state.dealt[seat]
    state.dealer = dealer
    state.upcard = upcard
    state.trump = upcard >> 3
    state.maker = NOBODY
    state.ordered = False
    state.played = state.out = state.trick_size = state.tricks_played = state.makers_tricks = state.length = 0
    state.phase = ROUND_ONE
    state.turn = left_of(table, state, dealer)


@inlined
def restart(table: Table, world: State, state: State) -> None:
    """Set `state` to the start of the deal that `world` holds."""
    for seat in range(4):
        state.dealt[seat] = world.dealt[seat]
    begin(table, state, world.dealer, world.upcard)


@inner
def deal_at_random(table: Table, state: State, dealer: int, stream: Stream) -> None:
    stock = table.pack
    for seat in range(4):
        state.dealt[seat] = some_bits(stream, stock, 5 if seat < table.players else 0)
        stock &= ~state.dealt[seat]
    begin(table, state, dealer, any_bit(stream, stock))


@inlined
def left_of(table: Table, state: State, seat: int) -> int:
    """The next seat clockwise that is still in play."""
    seats = ((1 << table.players) - 1) & ~state.out
    return lowest((seats | seats << 4) & -2 << seat) & 3


@inlined
def same_side(table: Table, seat: int, other: int) -> bool:
    return bool((seat ^ other) & (~2 if table.players == 4 else -1) == 0)


@inlined
def playable(table: Table, state: State) -> int:
    """`legal`, during the play."""
    hand: int = state.hands[state.turn & 3]
    followers = either(state.trick_size, hand & table.suit_cards[state.trump & 3, state.led & 3], 0)
    return either(followers, followers, hand)


@inlined
def legal(table: Table, state: State) -> int:
    """The mask of the moves open to the seat on turn."""
    phase = state.phase
    if phase == PLAY:
        return playable(table, state)
    if phase == ROUND_ONE:
        only_alone = table.canadian_loner and state.turn == state.dealer ^ 2
        return 1 << PASS | (not only_alone) << ORDER | int(table.players == 4) << ORDER_ALONE
    if phase == ROUND_TWO:
        calls: int = _CALLS | _CALLS << 1 if table.players == 4 else _CALLS
        if not table.turned_down_suit:
            calls &= ~(3 << CALL + 2 * (state.upcard >> 3))
        return calls | (not (table.stick_the_dealer and state.turn == state.dealer)) << PASS
    if phase in (PARTNER_ALONE, DEFEND_ALONE):
        return 1 << PASS | 1 << ALONE
    return 0 if phase == OVER else int(state.hands[state.turn])


@inlined
def apply(table: Table, state: State, move: int) -> None:
    state.moves[state.length] = move
    state.movers[state.length] = state.turn
    state.phases[state.length] = state.phase
    state.length += 1
    if state.phase == PLAY:
        play_card(table, state, move)
    else:
        apply_before_play(table, state, move)


@inlined
def play_card(table: Table, state: State, card: int) -> None:
    """`apply`, during the play, and with no history kept."""
    # Masking an index tells the compiler that it is not negative.
    seat, trump = state.turn & 3, state.trump & 3
    state.hands[seat] &= ~(1 << card)
    state.played |= 1 << card
    if state.trick_size == 0:
        state.led = table.suit_of[trump, card & 31]
        state.best_card = card
        state.best_seat = seat
    else:
        wins = table.beaters[trump, state.best_card & 31] >> card & 1
        state.best_card = either(wins, card, state.best_card)
        state.best_seat = either(wins, seat, state.best_seat)
    state.trick_size += 1
    state.turn = left_of(table, state, seat)
    if state.turn == state.leader:
        state.turn = state.leader = state.best_seat
        state.trick_size = 0
        state.tricks_played += 1
        state.makers_tricks += same_side(table, state.best_seat, state.maker)
        if state.tricks_played == 5:
            _ask(state, OVER, NOBODY)


@inner
def apply_before_play(table: Table, state: State, move: int) -> None:
    """`apply`, before the play, and with no history kept."""
    phase, seat = state.phase, state.turn
    if phase <= ROUND_TWO:
        _bid(table, state, move)
    elif phase == PARTNER_ALONE:
        if move == ALONE:
            state.maker = seat
            state.out = 1 << (seat ^ 2)
        _to_exchange(table, state)
    elif phase == DEFEND_ALONE:
        if move == ALONE:
            state.out |= 1 << (seat ^ 2)
            _to_partners_best(table, state, seat)
        elif seat == (state.maker + 1) & 3:
            state.turn = seat ^ 2
        else:
            _to_play(table, state)
    else:
        card = 1 << move & table.pack  # nothing, for an unseen one
        state.hands[seat] &= ~card
        if phase == EXCHANGE:
            _to_partners_best(table, state, state.maker)
        elif phase == GIVE:
            state.hands[seat ^ 2] |= card
            _ask(state, PUT_ASIDE, seat ^ 2)
        else:
            _to_defence(table, state)


@inlined
def _ask(state: State, phase: int, seat: int) -> None:
    state.phase = phase
    state.turn = seat


@inlined
def _bid(table: Table, state: State, move: int) -> None:
    seat = state.turn
    if move == PASS:
        state.turn = left_of(table, state, seat)
        if seat == state.dealer:
            if state.phase == ROUND_ONE:
                state.phase = ROUND_TWO
            else:
                _ask(state, OVER, NOBODY)
        return
    state.maker = seat
    state.ordered = move < CALL
    if move >= CALL:
        state.trump = (move - CALL) >> 1
    if (move - ORDER) & 1:
        state.out = 1 << (seat ^ 2)
    if table.partner_alone and not state.out:
        _ask(state, PARTNER_ALONE, seat ^ 2)
    else:
        _to_exchange(table, state)


@inlined
def _to_exchange(table: Table, state: State) -> None:
    if state.ordered and (table.partners_best or not state.out >> state.dealer & 1):
        state.hands[state.dealer] |= 1 << state.upcard
        _ask(state, EXCHANGE, state.dealer)
    else:
        _to_partners_best(table, state, state.maker)


@inlined
def _to_partners_best(table: Table, state: State, lone_seat: int) -> None:
    if state.out and table.partners_best:
        _ask(state, GIVE, lone_seat ^ 2)
    else:
        _to_defence(table, state)


@inlined
def _to_defence(table: Table, state: State) -> None:
    if table.defend_alone and count(state.out) == 1:
        _ask(state, DEFEND_ALONE, (state.maker + 1) & 3)
    else:
        _to_play(table, state)


@inlined
def _to_play(table: Table, state: State) -> None:
    state.leader = left_of(
        table, state, state.maker if state.out and table.maker_leads_last else state.dealer
    )
    _ask(state, PLAY, state.leader)


@inlined
def makers_payoff(table: Table, state: State, makers_tricks: int) -> int:
    """What the makers score for that many tricks; below 0, what each defending side scores."""
    return int(table.payoff[count(state.out), makers_tricks])


@inlined
def points(table: Table, state: State, seat: int) -> int:
    """What a finished deal gave a seat."""
    if state.maker == NOBODY:
        return 0
    paid = makers_payoff(table, state, state.makers_tricks)
    return max(paid if same_side(table, seat, state.maker) else -paid, 0)


@inlined
def net_points(table: Table, state: State, seat: int, makers_tricks: int) -> float:
    """A seat's net points if the makers end with that many tricks."""
    if state.maker == NOBODY:
        return 0.0
    paid = makers_payoff(table, state, makers_tricks)
    # A defender of three shares the field with the other, which halves what either result is worth to him.
    return float(paid if same_side(table, seat, state.maker) else -paid / (table.sides - 1))
