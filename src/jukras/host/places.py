"""A player's places at tables: joining them to him, reaching them from each device, and giving them up."""

import time
from contextlib import suppress
from sqlite3 import Connection

from jukras.host.registry import Registry, unless_gone
from jukras.players.results import results_of
from jukras.protocol.player import HeldTable
from jukras.store import Store, personal, players, results
from jukras.store.players import Device
from jukras.table.fairness import digest
from jukras.table.refusals import Refused, refused
from jukras.table.state import State

_LATEST = 50
_GIVEN_UP_AT_ONCE = 20


async def key_for(registry: Registry, table: str, token: str, device: Device | None = None) -> str:
    """The key that a token stands for at a table. A player's device needs no token that the table knows."""
    store, own = registry.services.store, digest(token)
    roster = (await registry.table(table)).state.roster
    ticket = await store.query(players.ticket, table, own)
    if ticket and not ticket.is_spent:
        return ticket.key if own not in roster.keys and ticket.key in roster.keys else own
    if device and (ticket or own not in roster.keys):
        key = await store.query(players.key_at, table, device.player)
        if key is not None and key in roster.keys:
            await store.transact(players.add_ticket, table, own, key, device)
            return key
    if ticket:
        raise refused("signed_out")
    return own


async def unclaimed(registry: Registry, table: str, key: str) -> State | None:
    """The table, if the key is that of a person there who is no player's yet."""
    with suppress(Refused):
        state = await registry.outline(table)
        person = state.roster.keys.get(key)
        if person is not None and not await registry.services.store.query(players.is_taken, table, person):
            return state
    return None


def claim(database: Connection, table: str, state: State, key: str, device: Device) -> None:
    """With the matches that he finished there. None is rated: he might bring only the good ones."""
    person = state.roster.keys[key]
    if players.add_place(database, table, person, key, device, int(time.time())):
        for result in (result for past in state.sheet for result in results_of(state, past)):
            if result.person == person:
                results.add(database, table, result)


async def tokens_for(store: Store, device: Device, secret: str, held: set[str]) -> list[HeldTable]:
    """A token for each of the player's latest tables that a browser lacks, made from its secret."""
    latest = await store.query(players.latest_places, device.player, _LATEST)
    missing = {table: (digest(f"{secret}:{table}")[:32], key) for table, key in latest if table not in held}

    def hand_out(database: Connection) -> None:
        for table, (token, key) in missing.items():
            players.add_ticket(database, table, digest(token), key, device)

    if missing:
        await store.transact(hand_out)
    return [{"id": table, "token": token} for table, (token, _) in missing.items()]


async def delete_player(registry: Registry, player: int) -> None:
    """His own tables go. At the others he leaves, and his name and chat are erased."""
    store = registry.services.store
    while places := await store.query(personal.places, player, _GIVEN_UP_AT_ONCE):
        for table, person, is_his_alone in places:
            if not is_his_alone:
                await _withdraw(registry, table, person)
            await store.transact(personal.give_up, player, table, is_his_alone)
            if is_his_alone and table in registry.tables:
                registry.tables[table].close()
    await store.transact(personal.delete, player)
    await store.scrub()


async def _withdraw(registry: Registry, table_id: str, person: int) -> None:
    if table := await unless_gone(registry.table(table_id)):
        await table.forget(person)
        for key in [key for key, whose in table.state.roster.keys.items() if whose == person]:
            with suppress(Refused):  # A fixture's table cannot be left.
                await table.request(key, "leave")
