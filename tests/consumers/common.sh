# Each script works on a copy of this folder, outside the source tree.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root/tests/consumers/." "$work"
cd "$work"

strict=(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Werror)
arm=(arm-none-eabi-g++ -mcpu=cortex-m0 -ffreestanding -fno-exceptions -fno-rtti)

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]} of $0: $*" >&2
    exit 1
}
same() { [ "$1" = "$2" ] || fail "got '$1', wanted '$2'"; }
quietly() { "$@" >"$work/log" 2>&1 || fail "$*: $(cat "$work/log")"; }

# fails_with PATTERN COMMAND...
fails_with() {
    if "${@:2}" >"$work/log" 2>&1; then fail "succeeded: ${*:2}"; fi
    tr -s ' \n' ' ' <"$work/log" | grep -E -- "$1" >/dev/null || fail "$(cat "$work/log")"
}

# The bytes that an object file adds to a program, besides code and its unwinding tables.
data_of() {
    size -A "$1" | awk '$2 > 0 && $1 ~ /^\.(rodata|data|bss|init_array|ctors|tbss|tdata)/ {
        split($1, name, "."); print name[2], $2 }' | xargs
}
