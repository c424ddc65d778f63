"""The coach's work can be sent to another process by one that never loads Numba."""

import pickle
import subprocess
import sys

import jukras
from jukras import records
from jukras.coach import jobs
from jukras.coach.assumptions import PEOPLE
from jukras.coach.setup import set_up
from tests.support.decisions import match_by


def test_what_a_server_needs_of_the_coach_imports_without_numba_or_numpy():
    code = (
        "import sys; from jukras.coach import jobs, lesson, recorded, results, setup, totals;"
        "print(sorted({'numba', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_jobs_their_arguments_and_their_results_are_plain_values():
    views = set_up(jukras.variant("two-handed"), ["JS", "JC", "AS", "9H", "KD"], "9S", 2)
    record = records.parse_record(jukras.dumps(match_by("club", "two-handed", deals=1)))
    for call in (
        (jobs.hint, views[-1], PEOPLE),
        (jobs.advice, [views], PEOPLE),
        (jobs.decision, record.deals[0], 0, PEOPLE),
        (jobs.overview, record),
    ):
        job, *arguments = pickle.loads(pickle.dumps(call))
        sent = pickle.dumps(result := job(*arguments))
        assert pickle.loads(sent) == result and b"numpy" not in sent
