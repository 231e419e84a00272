# How the command reads its arguments.
version=$(sed -n 's/^#define NQUEENS_VERSION \([0-9]*\).*/\1/p' \
    "$(dirname "$0")/../../include/nqueens/detail/support/version.hpp")
version=$((version / 10000)).$((version / 100 % 100)).$((version % 100))
. "$(dirname "$0")/common.sh"

for size in abc 8.5 0 33 0x8 -1 +8 ' 8' 4294967300 99999999999999999999999; do
    refuses "N must be a whole number from 1 to 32, .* not '${size/+/[+]}'$" "$size"
done
refuses "not '8[?]9'$" $'8\n9'
refuses "N must be a whole number .* not ''$" ''
prints '92\n' 08 --count
prints '724\n' 010 --count
prints '10\n' 8 --count --limit 010

refuses 'give a board size from 1 to 32'
refuses 'not expected: 9;' 8 9
refuses 'not expected: --nope;' 8 --nope
refuses '--limit: At [Mm]ost 1 required' 8 --limit 1 --limit 2
for limit in -1 1e3 18446744073709551616; do
    refuses "--limit must be a whole number .* not '$limit'" 8 --limit $limit
done
refuses "--format must be boards, json, .* not 'xml'" 8 --format xml
refuses "--rule must be toroidal or superqueens, not 'rook'" 8 --rule rook
refuses '-o needs a file name' 8 -o ''

# A flag that lacks its value never takes the next flag for it.
for flag in --output --board --regions --rule --limit --format --name; do
    refuses "$flag needs a value" 8 $flag
    refuses "$flag needs a value" 8 $flag= --count
    refuses "$flag needs a value" $flag= 8
    refuses "$flag needs a value" 8 $flag --format=json
done
refuses '-o needs a value' 8 -o --count
same "$(ls | xargs)" "err out"
prints '' 8 --count --output=--count
prints '' 8 --count -o -x=
same "$(cat -- --count -x= | xargs)" "92 92"

prints "nqueens $version\n" --version
exits 0 --help
holds out '^Examples:$'
holds out '^  nqueens 8 {20,}all 92 boards$'
