# The command with --board.
. "$(dirname "$0")/common.sh"

printf '..#...\n......\n......\n·····♛\n......\n......\n' >puzzle
answer='4 2 0 5 3 1\n'
prints "$answer" --board puzzle --format columns
same "$(cat err)" ""
prints "$answer" 6 --board - --format columns <puzzle
prints '1\n' --board puzzle --count --limit 3
prints '0\n' --board puzzle --count --rule toroidal

for encoding in UTF-16LE UTF-16BE; do
    iconv -f UTF-8 -t $encoding <puzzle >wide
    refuses 'not UTF-8 text: save it .* in UTF-8' --board wide
    { printf '\xEF\xBB\xBF' && cat puzzle; } | iconv -f UTF-8 -t $encoding >wide
    prints "$answer" --board wide --format columns
done

# Broken UTF-16 is not repaired.
for bytes in '\xFF\xFE.\0\n' '\xFF\xFE\0\xD8\n\0.\0'; do
    printf "$bytes" >other
    refuses "'other' is not UTF-8 text: save it .* in UTF-8" --board other
done

# Excel's plain CSV is Windows-1252.
printf 'Rätsel – 5 €\r\n·,Q,·,·\r\n·,·,·,·\r\n·,·,·,·\r\n·,·,·,·\r\n' | iconv -f UTF-8 -t CP1252 >excel
prints '1 3 0 2\n' --board excel --format columns
printf 'Rätsel\nä,ä,ä,ö\nü,ä,ö,ö\nü,ü,ß,ö\nü,ß,ß,ß\n' | iconv -f UTF-8 -t CP1252 >excel
prints '1 3 0 2\n' --regions excel --format columns --limit 1

# A system without the converter, such as a minimal container.
echo 'extern "C" long iconv_open() { return -1; }' | "$CXX" -shared -fPIC -x c++ - -o no_iconv.so
ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=$PWD/no_iconv.so exits 1 --board wide
holds err 'cannot convert UTF-16'

# These only have zero bytes in common with UTF-16.
for encoding in UTF-32 UTF-32LE UTF-32BE; do
    iconv -f UTF-8 -t $encoding <puzzle >wide
    refuses 'not UTF-8 text' --board wide
done
gzip -c puzzle >packed
refuses 'not UTF-8 text' --board packed

exits 0 --board puzzle --format svg
same "$(grep -oE 'href="#(given|blocked|queen)"' out | sort | uniq -c | xargs)" \
    '1 href=#blocked 1 href=#given 5 href=#queen'

# A setter asks if the puzzle is unique, and draws it unsolved.
prints '2\n' --board - --count --limit 2 <<<$'.....\n.....\n.....\n.....\n.....'
exits 0 --board puzzle --limit 0 --format svg -o unsolved.svg
same "$(grep -oE 'href="#(given|blocked|queen)"' unsolved.svg | sort | xargs)$(cat err)" \
    'href=#blocked href=#given'
exits 0 --board puzzle -o text.svg
holds err "writing text to 'text.svg'.*--format svg"
holds text.svg '^....Q.$'

prints '1 3 0 2\n' --board - --format columns <<<$'Q... <- given\n.Q..\n....\n....\n....'
holds err 'line 1, column 1: skipped this line as a title'

# The command reads what it writes.
for format in boards json; do
    "$nqueens" 12 --limit 1 --format $format >finished
    prints '1\n' --board finished --count
done

printf '....\n.Q..\n....\n...Q\n' >clash
prints '0\n' --board clash --count
holds err '\(1, 1\) and \(3, 3\) attack each other'
prints '' --board - --rule superqueens <<<$'.Q..\n...Q\nQ...\n..Q.'
holds err '\(0, 1\) and \(1, 3\) attack each other'

prints '2 0 3 1\n' --board - --format columns <<<$'.x..\n....\n....\n....'
holds err 'line 1, column 2: .*as blocked'

refuses 'line 1, column 2: ambiguous' --board - <<<$'QX\nXX'
refuses 'line 2, column 1: .*ragged' --board - <<<$'..\n.'
refuses 'try --regions' --board - <<<$'Monday\nAAB\nABB\nCCC'
refuses '. for open$' --board - <<<'1 3 0 2'
refuses 'symmetry' --board puzzle --fundamental
refuses 'N is 7' 7 --board puzzle
refuses "cannot read 'missing'" --board missing
refuses 'cannot read' --board .
refuses '1 MiB' --board /dev/zero
