# Sourced by the checks that run on Debian: installs all that they need, and gives them one cache.

source "$(dirname "${BASH_SOURCE[0]}")/../scripts/environment.sh"
cd "$root"

install_from_debian() {
    local missing=() sudo
    command -v chromium >/dev/null || missing+=(chromium)
    command -v chromium-headless-shell >/dev/null || missing+=(chromium-headless-shell)
    command -v npm >/dev/null || missing+=(npm)
    compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || missing+=(postgresql)
    [ -x /usr/sbin/nginx ] || missing+=(nginx-light)
    command -v firefox-esr >/dev/null || missing+=(firefox-esr)
    command -v WebKitWebDriver >/dev/null || missing+=(webkit2gtk-driver)
    command -v Xvfb >/dev/null || missing+=(xvfb)
    [ ${#missing[@]} -gt 0 ] || return 0
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}

# Each of the two takes over a minute, on one core.
install_from_debian &
debian=$!
install pip "pip>=25.1"
install test -e ".[cluster,postgres,rl]" --group test
install lint --group lint
wait $debian
npm install --silent --no-audit --no-fund

# Debian has neither of these, and conda-forge has.
for tool in geckodriver actionlint; do
    PATH="$PATH:$root/.venv/$tool/bin"
    command -v $tool >/dev/null && continue
    if ! command -v micromamba >/dev/null; then
        echo "The checks need $tool. Install it, or micromamba to fetch it with." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$root/.venv/$tool" -c conda-forge $tool
done

# Each kernel is compiled once for all the runs of pytest.
PUBDICE_CACHE_DIR=$(mktemp -d)
export PUBDICE_CACHE_DIR
trap 'rm -r "$PUBDICE_CACHE_DIR"' EXIT
