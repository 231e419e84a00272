# What the command prints.
. "$(dirname "$0")/common.sh"

prints '.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n' 4
same "$(cat err)" ""
prints '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]\n' 4 --format json
prints '[["Q"]]\n' 1 --format json
prints '1 3 0 2\n2 0 3 1\n' 4 --format columns

prints '' 3
holds err 'no solution'
prints '[]\n' 2 --format json
prints '0\n' 2 --count

prints '352\n' 9 --count
prints '724\n' 10 --count --format json
prints '12\n' 8 --count --fundamental
prints '92\n' 10 --count --fundamental
prints '5\n' 10 --count --fundamental --limit 5
prints '92\n' 8 --count --limit 1000
prints '0 2 4 7 9 11 5 10 1 6 8 3\n' 12 --limit 1 --format columns
prints '[]\n' 32 --limit 0 --format json
same "$(cat err)" ""

prints '88\n' 11 --rule toroidal --count
prints '28\n' --rule toroidal 7 --count
prints '1\n' 10 --rule superqueens --fundamental --count
prints '44\n' 11 --rule superqueens --rule toroidal --rule superqueens --count

exits 0 8 --fundamental --format svg
same "$(grep -o 'href="#queen"' out | wc -l | xargs)" 96
same "$(grep -c '<text' out)" 0
refuses '--limit' 11 --format svg
exits 0 11 --format svg --limit 1000
same "$(grep -c 'href="#board"' out)" 1000

# A reader that leaves early is no error.
"$nqueens" 20 2>err | head -n 1 >out
same "$(cat out err)" Q...................
