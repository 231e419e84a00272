# How the command reads its arguments.
. "$(dirname "$0")/common.sh"

for size in abc 8.5 0 33 0x8 -1 +8 ' 8' 4294967300 99999999999999999999999 $'8\n9'; do
    refuses '1 to 32' "$size"
done
prints '92\n' 08 --count
prints '724\n' 010 --count
prints '10\n' 8 --count --limit 010

refuses '1 to 32'
refuses '' ''
refuses '' 8 9
refuses 'nope' 8 --nope
refuses '--limit' 8 --limit
refuses '--limit' 8 --limit -1
refuses '--limit' 8 --limit 1e3
refuses 'boards, json' 8 --format xml
refuses 'toroidal or superqueens' 8 --rule rook

for name in 9lives a-b 'a b' 'x;int y' é $'a\nb'; do refuses identifier 4 --format c --name "$name"; done
for name in int class restrict _Bool xor uint8_t SIZE_MAX main; do
    refuses reserved 4 --format c --name "$name"
done

prints 'nqueens 1.0.0\n' --version
exits 0 --help
holds out '^ *Examples:'
