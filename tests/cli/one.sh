# The command with --one.
. "$(dirname "$0")/common.sh"

prints '.Q..\n...Q\nQ...\n..Q.\n' 4 --one
prints '[[".Q..","...Q","Q...","..Q."]]\n' --one 4 --format json
prints '1 3 0 2\n' 4 --one --format columns
prints 'Q\n' 1 --one
prints '' 2 --one --format columns
holds err 'no solution'
prints '[]\n' 3 --one --format json

# Prints the number of queens, if each is on the board and has a column and two diagonals to itself.
count_peaceful() {
    awk -v n="$1" '$1 < 0 || $1 >= n || c[$1]++ || d[$1 + NR]++ || e[$1 - NR]++ { exit 1 }
                   END { print NR }'
}
for n in 33 38 39 100 1000000; do
    prints '' $n --one --format columns -o columns
    same "$(($(wc -l <columns))) $(tr ' ' '\n' <columns | count_peaceful $n)" "1 $n"
done

# The three formats show the same queens.
"$nqueens" 99 --one >board
same "$(awk 'length == 99 { print index($0, "Q") - 1 }' board | xargs)" \
    "$("$nqueens" 99 --one --format columns)"
"$nqueens" 99 --one --format json | tr -d '[]"' | tr , '\n' | cmp - board
same "$(($("$nqueens" 10000 --one | wc -c)))" $((10000 * 10001))

refuses '--one' 33
for size in 0 1000001 1e3; do refuses "1,000,000, not '$size'" $size --one --format columns; done
refuses '--one needs a board size' --one
for format in boards json; do refuses '10,000: use --format columns' 10001 --one --format $format; done
for format in svg c h bin; do
    refuses "--one cannot go with --format $format:" 8 --one --format $format
done
for flag in '--board -' '--regions -' '--rule toroidal' --fundamental '--limit 1' --count '--name q'; do
    refuses "--one cannot go with ${flag% *}:" 8 --one $flag
done

# A reader that leaves early is no error.
"$nqueens" 10000 --one 2>err | head -c 3 >out
same "$(cat out err)" .Q.
