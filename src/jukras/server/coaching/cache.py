"""The records under review and their judged decisions, kept so that nothing is worked out twice."""

import asyncio
import hashlib
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from cachetools import LRUCache

from jukras import records
from jukras.coach import jobs, recorded
from jukras.coach.results import Decision, Overview
from jukras.host.registry import Registry
from jukras.records import BadRecord, Record, RecordedDeal
from jukras.rules.errors import Refusal
from jukras.table.refusals import refused

MOST_DEALS = 1000
"""In one review."""
KEPT_DEALS = 4000
"""Of uploads, and as many again of tables' matches."""
_KEPT_DECISIONS = 20_000
_UPLOAD = "upload-"


@dataclass
class OpenRecord:
    record: Record
    revision: int | None = None
    """Its table's, when it was read. None for an upload."""
    overview: Overview | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Someone who asks for what is being worked out waits for that, and starts nothing."""

    def __post_init__(self) -> None:
        if not recorded.reviewable(self.record):
            raise Refusal("coach.nothing_to_review")
        if len(self.record.deals) > MOST_DEALS:
            raise Refusal("coach.too_long", most=MOST_DEALS)

    @cached_property
    def egn(self) -> list[str | BadRecord]:
        return list(records.export_egn(self.record))


class ReviewCache:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._workers = registry, registry.services.workers
        self._uploads: LRUCache[str, OpenRecord] = LRUCache(KEPT_DEALS, _deals_in)
        self._matches: LRUCache[str, OpenRecord] = LRUCache(KEPT_DEALS, _deals_in)
        self._decisions: LRUCache[Hashable, list[Decision]] = LRUCache(_KEPT_DECISIONS, lambda d: len(d) + 1)

    async def upload(self, data: bytes, name: str) -> str:
        review = _UPLOAD + hashlib.sha256(data).hexdigest()[:32]
        if self._uploads.get(review) is None:
            record = await self._registry.in_background(partial(records.parse_record, data, name=name))
            self._uploads[review] = OpenRecord(record)
        return review

    async def open(self, review: str, player: int | None) -> OpenRecord:
        """An upload, or the finished deals of a table's match, which is named TABLE-NUMBER."""
        if review.startswith(_UPLOAD):
            if upload := self._uploads.get(review):
                return upload
            raise Refusal("coach.upload_gone")
        table, _, number = review.partition("-")
        if not (number.isascii() and number.isdecimal() and len(number) < 10):
            raise refused("no_such_match")
        await self._registry.check_open(table, player)
        revision, match = await self._registry.revision(table), self._matches.get(review)
        if match is None or match.revision != revision:
            record = await self._registry.record(table, int(number))
            if (await self._registry.table(table)).state.given_cards:  # Each deal is played for its points.
                record = replace(record, has_target=False)
            match = self._matches[review] = OpenRecord(record, revision)
        return match

    async def overview(self, opened: OpenRecord) -> Overview:
        if opened.overview is None:
            opened.overview = await self._workers.analyse(partial(jobs.overview, opened.record))
        return opened.overview

    def judged(self, record: Record, deal: RecordedDeal) -> list[Decision] | None:
        return self._decisions.get(_key(record, deal))

    async def judge(self, opened: OpenRecord, deal: RecordedDeal) -> list[Decision]:
        if (decisions := self.judged(opened.record, deal)) is not None:
            return decisions
        async with opened.turn:
            if (decisions := self.judged(opened.record, deal)) is None:
                bare = replace(deal)  # Without its cached positions, which are slower to send than to make.
                steps, assumed = recorded.decision_steps(deal), recorded.assumptions_for(opened.record, deal)
                calls = [partial(jobs.decision, bare, step, assumed) for step in steps]
                decisions = self._decisions[_key(opened.record, deal)] = await self._workers.review(calls)
            return decisions


def _deals_in(opened: OpenRecord) -> int:
    return len(opened.record.deals)


def _key(record: Record, deal: RecordedDeal) -> Hashable:
    """All that a deal's decisions depend on. They outlast a new name, or another deal in its match."""
    standing = deal.score, deal.rubber_points, deal.deals_left, recorded.assumptions_for(record, deal)
    return deal.number, deal.end, standing, deal.placeholders, deal.guessed_moves
