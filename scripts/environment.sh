# Sourced by the other scripts: makes .venv if there is none, and sets $root and $bin.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
bin="$root/.venv/bin"

make_environment() {
    local python
    for python in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" -m venv "$root/.venv"
            return
        fi
    done
    echo "pubdice needs Python 3.11 or later. Install it, or set PYTHON to its path." >&2
    exit 1
}

# install NAME PIP-ARGUMENTS...: skipped, so that it works offline, until pyproject.toml changes.
install() {
    local stamp="$root/.venv/installed-$1"
    shift
    cmp -s "$root/pyproject.toml" "$stamp" && return
    echo "Installing into .venv ..." >&2
    "$bin/python" -m pip install --quiet --disable-pip-version-check "$@"
    cp "$root/pyproject.toml" "$stamp"
}

# Debian's Python without python3-venv leaves an environment that has no pip.
[ -x "$bin/python" ] && [ -x "$bin/pip" ] || make_environment
