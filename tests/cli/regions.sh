# The command with --regions.
. "$(dirname "$0")/common.sh"

# Four of its regions are one square each.
printf 'ABBBB\nBBCBB\nBBBBD\nBEBBB\nBBBBB\n' >level
answer='0 2 4 1 3\n'
prints "$answer" --regions level --format columns
same "$(cat err)" ""
prints "$answer" 5 --regions - --format columns <level
prints 'Q....\n..Q..\n....Q\n.Q...\n...Q.\n' --regions level
prints '[["Q....","..Q..","....Q",".Q...","...Q."]]\n' --regions level --format json
prints '\0\02\04\01\03' --regions level --format bin
sed 's/A/🟥/g; s/B/🟦/g; s/C/⬜/; s/D/🟩/; s/E/🟨/' level | iconv -f UTF-8 -t UTF-16 >wide
prints "$answer" --regions wide --format columns

# With a region a row, only the touching rule is left: OEIS A002464. B comes before A, so
# that the letters do not count as labels do.
stripes() { for letter in $(echo B A {C..Z} | cut -d' ' -f"1-$1"); do printf "%$1s\n" | tr ' ' $letter; done; }
stripes 5 >rows
prints '14\n' --regions rows --count
prints '0 2 4 1 3\n0 3 1 4 2\n' --regions rows --limit 2 --format columns
prints '10\n' --regions rows --count --rule toroidal
prints '0\n' --regions rows --count --rule superqueens

printf '.Q...\n.....\n.....\n.....\n....#\n' >board
prints '1 3 0 4 2\n1 4 2 0 3\n' --regions rows --board - --format columns <board
prints '1 3 0 4 2\n1 4 2 0 3\n' --regions - --board board --format columns <rows

prints '1\n' --regions rows --board - --count <<<$'.Q...\n....Q\n..Q..\nQ....\n...Q.'
same "$(cat err)" ""
prints '0\n' --regions rows --board - --count <<<$'Q....\n.Q...\n.....\n.....\n.....'
holds err '\(0, 0\) and \(1, 1\) attack each other'
prints '0\n' --regions level --board - --count <<<$'.Q...\n.....\n...Q.\n.....\n.....'
same "$(cut -d';' -f1 err)" 'nqueens: the queens at (0, 1) and (2, 3) share a region'

prints '2\n' --regions - --count <<<$'A,B,C,D\nA,B,C,D\nA,B,C,D\nA,B,C,D'
holds err 'line 1, column 1: .*as regions, though it counts as labels do'

refuses 'N is 6 but the level has 5 rows' 6 --regions level
refuses 'the board has 2 rows but the level has 5' --regions level --board - <<<$'..\n..'
refuses '--fundamental cannot go with --regions' --regions level --fundamental
refuses 'the same input' --regions - --board - <level
cat level | refuses 'the same input' --regions /dev/stdin --board -
refuses "cannot read 'missing'" --regions missing
refuses 'standard input, line 2, column .*ragged' --regions - <<<$'AAB\nAB\nCCC'

# An export depends on the count, and not on the size. This level leaves each piece one square.
"$nqueens" 20 --one | awk '{ gsub(/[.]/, "Z"); sub(/Q/, NR == 1 ? "Z" : sprintf("%c", 64 + NR)) } 1' >tight
prints "$("$nqueens" 20 --one --format columns)\n" --regions tight --format columns
exits 0 --regions tight --format h
holds out 'SOLUTIONS_COUNT 1$'
stripes 14 >loose
for format in c h bin; do refuses 'fill a disk: add --limit' --regions loose --format $format -o big; done
[ ! -e big ] || fail "a refused export was written"
exits 0 --regions loose --format bin --limit 1000002
same "$(($(wc -c <out)))" $((14 * 1000002))

# Each region has its own tint, and a thick line runs wherever two meet.
exits 0 --regions rows --board board --format svg
same "$(grep -E '^<path d="M[^"]*h-20z" fill' out | grep -o '#[0-9a-f]*' | sort -u | wc -l | xargs)" 5
same "$(grep -oE 'href="#(given|blocked|queen)"' out | sort | uniq -c | xargs)" \
    '1 href=#blocked 1 href=#given 8 href=#queen'
exits 0 --regions - --format svg <<<$'AB\nAA'
holds out '<path d="M20 0v20M20 20h20M0 0h40v40H0z" stroke-width="1.6"'

# Only the patches of a region that is not connected are numbered.
exits 0 --regions - --format svg <<<$'ABA\nBBB\nCCC'
same "$(grep -oE '>[0-9]+</text>' out | xargs)" '>1</text> >1</text>'
