from threading import Barrier

import numba
import pytest

from jukras.kernel.batches import on_every_core


def test_every_thread_works_at_once_and_each_slice_is_done_once(monkeypatch):
    monkeypatch.setattr(numba.config, "NUMBA_NUM_THREADS", 3)
    together, done = Barrier(3), []

    def work(part):
        together.wait(timeout=60)
        done.extend(range(55)[part])

    on_every_core(work, 55, 10)
    assert sorted(done) == list(range(55))


@pytest.mark.parametrize("failing", [0, 10])
def test_a_failure_in_any_thread_reaches_the_caller(monkeypatch, failing):
    monkeypatch.setattr(numba.config, "NUMBA_NUM_THREADS", 2)
    with pytest.raises(ZeroDivisionError):
        on_every_core(lambda part: 1 / (part.start - failing), 40, 10)
