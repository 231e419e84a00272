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

# This search takes ages. Stop it once it has shown progress.
script -qfec 'echo $$ >pid; exec "$nqueens" 24 --count' /dev/null </dev/null >screen &
for _ in $(seq 300); do grep -q searched screen || sleep 0.1; done
kill "$(cat pid)"
wait || true
holds screen '% searched.* [0-9]+ found'

# With no terminal it shows none. A plain count would not even use the search that can show it.
# Status 124 says that it was still searching when it was stopped.
status=0
timeout 2 "$nqueens" 24 --count --fundamental 2>err || status=$?
same "$status $(cat err)" "124 "
