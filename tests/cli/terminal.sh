# What differs on a terminal. util-linux's script provides one.
. "$(dirname "$0")/common.sh"

script --version 2>/dev/null | grep -q util-linux || exit 77
export nqueens

status=0
script -qec '"$nqueens" 4 --format bin' /dev/null </dev/null >screen || status=$?
same $status 2
holds screen 'not written to a terminal'

# A board may be typed on the terminal that shows its solutions.
printf '.Q..\n....\n....\n....\n' | script -qec '"$nqueens" --board - --format columns' /dev/null >screen
holds screen '^1 3 0 2'

# watch PATTERN ARGUMENT...: a search that takes ages. Stops it once the screen matches.
watch() {
    script -qfec "echo \$\$ >pid; exec \"\$nqueens\" ${*:2}" /dev/null </dev/null >screen &
    for _ in $(seq 600); do grep -qE "$1" screen && break || sleep 0.1; done
    kill "$(cat pid)"
    wait || true
    holds screen "$1"
    mv screen watched
    : >screen
}
watch '% searched.* [0-9]+ found' 24 --count

# The progress line is erased before a solution is written over it.
watch $'found\e\\[K(\r\e\\[K)?[0-9]' 29 --rule toroidal --format columns
if grep -q $'found\e\\[K[0-9]' watched; then fail "a solution follows the progress line"; fi

# JSON is one long line, which progress would overwrite.
script -qec 'timeout --foreground 2 "$nqueens" 29 --rule toroidal --format json' /dev/null \
    </dev/null >screen || true
if grep -q '"].*searched' screen; then fail "progress overwrote the JSON"; fi

# With no terminal it shows none. A plain count would not even use the search that can show it.
# Status 124 says that it was still searching when it was stopped.
status=0
timeout 2 "$nqueens" 24 --count --fundamental 2>err || status=$?
same "$status $(cat err)" "124 "
