# What every test script starts with: strict mode, a scratch folder in $work, and two checks. With
# KEEP=1, that folder stays.
set -euo pipefail
work=$(mktemp -d)
if [ "${KEEP-}" = 1 ]; then
    trap 'echo "Kept $work" >&2' EXIT
else
    trap 'rm -rf "$work"' EXIT
fi

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]} of $0: $*" >&2
    exit 1
}

same() { [ "$1" = "$2" ] || fail "got '$1', wanted '$2'"; }
