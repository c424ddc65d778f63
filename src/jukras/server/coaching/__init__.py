"""The coach's routes. Whatever loads Numba is imported inside a job, so the event loop never waits for it."""

from fastapi import APIRouter

from jukras.server.coaching import advice, reviews

router = APIRouter()
router.include_router(advice.router)
router.include_router(reviews.router)
