# A failed or interrupted write is reported, and loses nothing.
. "$(dirname "$0")/common.sh"

mkdir safe
echo old >safe/file
untouched() { same "$(ls -A safe) $(cat safe/file)" "file old"; }

if [ -e /dev/full ]; then
    for arguments in 4 12 --help; do
        status=0
        "$nqueens" $arguments >/dev/full 2>err || status=$?
        same $status 1
        holds err 'cannot write standard output'
    done
fi
exits 1 4 -o missing/file
exits 1 4 -o safe
refuses '--limit' 11 --format svg -o safe/file
untouched

# A limit on file size fails a write just as a full disk does.
(ulimit -f 8 && exits 1 10 -o safe/file)
holds err "cannot write 'safe/file'"
untouched

set -m  # or the shell makes its background jobs ignore SIGINT
for signal in INT TERM HUP; do
    [ -z "$(trap -p $signal)" ] || continue  # ignored by whatever runs the tests
    "$nqueens" 30 -o safe/file &
    until [ "$(ls -A safe | wc -l)" -eq 2 ]; do sleep 0.02; done
    kill -$signal $!
    if wait $!; then fail "survived $signal"; fi
    untouched
done
set +m

# A replaced file keeps its mode, and a link stays a link.
chmod 640 safe/file
ln -s safe/file link
prints '' 8 --count -o link
same "$(ls -A safe) $(cat safe/file) $(readlink link) $(ls -l safe/file | cut -c1-10)" \
    "file 92 safe/file -rw-r-----"
(umask 022 && prints '' 8 --count -o new)
same "$(ls -l new | cut -c1-10)" -rw-r--r--

same "$("$nqueens" 8 --count -o /dev/stdout | cat)" 92
{ echo before && "$nqueens" 8 --count -o /dev/stdout && echo after; } >log
same "$(xargs <log)" "before 92 after"
mkfifo pipe
"$nqueens" 8 --count -o pipe &
same "$(cat pipe)" 92
wait $!
[ -p pipe ] || fail "the pipe was replaced"
