import os
import shutil
import subprocess
import sys
from pathlib import Path

import jukras
from jukras.kernel.jit import COMPILING_NOTICE

# The search is recursive, which is what Numba's cache most easily gets wrong.
SOLVE = """
import jukras
from jukras import solver
deal = jukras.Match.start(jukras.variant("american"), seed=1).deal.apply("order")
print(solver.solve(deal.apply(deal.legal_moves[0])))"""
ASK = """
from jukras.kernel.jit import is_cached
from jukras.solver.search import leaders_tricks
print(is_cached(leaders_tricks))"""


def test_an_install_compiles_once_aloud_writes_nothing_into_itself_and_never_runs_stale_code(tmp_path):
    package = tmp_path / "site" / "jukras"
    shutil.copytree(Path(jukras.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    installed = set(package.rglob("*"))
    settings = os.environ | {"PYTHONPATH": str(package.parent), "JUKRAS_CACHE": str(tmp_path / "cache")}

    def start(program):
        command = [sys.executable, "-B", "-c", program]
        return subprocess.run(command, env=settings, capture_output=True, text=True, check=True)

    first, second = start(SOLVE), start(SOLVE)
    assert first.stderr.splitlines() == [COMPILING_NOTICE]
    assert second.stderr == ""
    assert first.stdout == second.stdout != ""
    assert set(package.rglob("*")) == installed

    with (package / "solver" / "lanes.py").open("a") as callee:
        callee.write("# changed\n")
    assert start(ASK).stdout == "False\n"
