# Sourced by the other scripts. It needs only Python, and leaves $root, $uv and `set_up`.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
# Without bytecode, every start would parse Numba again.
unset PYTHONDONTWRITEBYTECODE

find_uv() {
    uv=$(command -v uv || true)
    [ -z "$uv" ] || return 0
    uv=$root/.tools/bin/uv
    [ ! -x "$uv" ] || return 0
    python=$(command -v python3 || command -v python) || {
        echo "Jukras needs Python 3.11 or newer, and there is none on the PATH." >&2
        exit 1
    }
    echo "Fetching uv, which installs everything else, into .tools." >&2
    if "$python" -m pip --version >/dev/null 2>&1; then
        "$python" -m pip install --quiet --target "$root/.tools" uv >&2
    else
        "$python" -m venv "$root/.tools" >&2
        "$root/.tools/bin/python" -m pip install --quiet uv >&2
    fi
}

# Bring .venv up to date with the project and the lock file. Arguments go to `uv pip install`.
set_up() {
    find_uv
    if [ ! -x "$root/.venv/bin/python" ]; then
        echo "Setting up Jukras in .venv. The first time takes a minute or two." >&2
        "$uv" venv --quiet --clear --project "$root" "$root/.venv"
    fi
    (cd "$root" && "$uv" pip install --quiet --python .venv --constraint requirements.lock --editable . "$@") </dev/null
    PATH=$root/.venv/bin:$PATH
}
