# What every test script starts with: strict mode, a scratch folder in $work, and two checks.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]} of $0: $*" >&2
    exit 1
}

same() { [ "$1" = "$2" ] || fail "got '$1', wanted '$2'"; }
