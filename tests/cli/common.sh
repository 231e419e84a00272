# Each test script takes the path of the command, and runs in a folder of its own.
. "$(dirname "$0")/../support/checks.sh"
nqueens=$1
cd "$work"

holds() { grep -qE -- "$2" "$1" || fail "no '$2' in: $(cat "$1")"; }

# exits STATUS ARGUMENT...: leaves standard output in `out`, and standard error in `err`.
exits() {
    local wanted=$1 status=0
    shift
    "$nqueens" "$@" >out 2>err || status=$?
    [ $status = "$wanted" ] || fail "nqueens $* exited with $status: $(cat err)"
}

# prints TEXT ARGUMENT...: exactly this text, with \n expanded.
prints() {
    local wanted=$1
    shift
    exits 0 "$@"
    printf '%b' "$wanted" | cmp -s - out || fail "nqueens $* printed: $(cat out)"
}

# refuses PATTERN ARGUMENT...: status 2, one line that matches, and no output.
refuses() {
    local pattern=$1
    shift
    exits 2 "$@"
    holds err "^nqueens: .*$pattern"
    same "$(($(wc -l <err))) $(($(wc -c <out)))" "1 0"
}
