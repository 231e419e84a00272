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
ulimit -c 0
start_writing() {
    "$nqueens" 30 --count -o safe/file &
    until [ "$(ls -A safe | wc -l)" -eq 2 ]; do sleep 0.02; done
}
for signal in INT TERM HUP QUIT USR1 USR2 ALRM VTALRM PROF XCPU ABRT SEGV BUS FPE ILL SYS TRAP \
    PWR RTMIN RTMAX; do
    number=$(kill -l $signal 2>/dev/null) || continue  # not on this system
    [ -z "$(trap -p $signal)" ] || continue            # ignored by whatever runs the tests
    start_writing
    kill -$signal $!
    status=0
    wait $! 2>/dev/null || status=$?
    same $status $((128 + number))
    untouched
done
set +m

# These end nothing, so the unfinished file stays.
start_writing
for signal in WINCH URG CHLD TSTP CONT; do kill -$signal $! && sleep 0.05; done
same "$(($(ls -A safe | wc -l)))" 2
kill $!
if wait $!; then fail "survived TERM"; fi
untouched

# A replaced file keeps its mode, and a link stays a link.
chmod 640 safe/file
ln -s safe/file link
prints '' 8 --count -o link
same "$(ls -A safe) $(cat safe/file) $(readlink link) $(ls -l safe/file | cut -c1-10)" \
    "file 92 safe/file -rw-r-----"
if chown 12345:23456 safe/file 2>/dev/null; then
    prints '' 4 --count -o safe/file
    same "$(ls -ln safe/file | awk '{ print $3, $4 }') $(cat safe/file)" "12345 23456 2"
fi
echo old >first
ln first second
prints '' 8 --count -o first
same "$(cat first second | xargs)" "92 old"
(umask 022 && prints '' 8 --count -o new)
same "$(ls -l new | cut -c1-10)" -rw-r--r--

# The output is never an input, under any name.
printf 'Q.\n..\n' >board
printf 'AB\nAB\n' >level
cat board level >before
for pair in board:--board level:--regions; do
    file=${pair%:*} flag=${pair#*:}
    ln $file hard-$file
    ln -s $file soft-$file
    for name in $file ./safe/../$file hard-$file soft-$file; do
        refuses "the output is the file that $flag reads" $flag $file -o $name
        refuses "the output is the file that $flag reads" $flag $name -o $file
    done
    refuses "the output is the file that $flag reads" $flag - -o $file <$file
    refuses "the output is the file that $flag reads" $flag $file -o /dev/fd/3 3>>$file
    if "$nqueens" $flag $file --count >>$file 2>err; then fail "appended to $file"; fi
done
refuses 'the file that --regions reads' --board board --regions level -o level
cat board level | cmp - before

same "$("$nqueens" 8 --count -o /dev/stdout | cat)" 92
{ echo before && "$nqueens" 8 --count -o /dev/stdout && echo after; } >log
same "$(xargs <log)" "before 92 after"
if [ -d /proc/$$/fd ]; then # another process's descriptor, as containers name their log
    exec 7>>log
    ln -s /proc/$$/fd/7 stdout
    for name in /proc/$$/fd/7 /proc/$$/task/$$/fd/7 stdout; do exits 0 4 --count -o $name; done
    echo last >&7
    same "$(xargs <log)" "before 92 after 2 2 2 last"
fi
mkfifo pipe
"$nqueens" 8 --count -o pipe &
same "$(cat pipe)" 92
wait $!
[ -p pipe ] || fail "the pipe was replaced"
