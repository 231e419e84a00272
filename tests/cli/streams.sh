# A closed standard stream changes nothing that is read or written.
. "$(dirname "$0")/common.sh"

# This board has no solution, and draws two messages: on its x, and on its queens.
printf 'Q...\n.Q..\n....\n..x.\n' >board

# ends STATUS ARGUMENTS: the arguments may hold redirections. Those in $closed come last.
ends() {
    local status=0
    rm -f file
    eval "\"\$nqueens\" --count <board >out 2>err $2 $closed" || status=$?
    [ $status = "$1" ] || fail "nqueens $2 $closed exited with $status"
}

# uses NUMBER STATUS FILE ARGUMENTS: ends with STATUS if that stream is closed. Otherwise FILE
# holds the answer, and nothing else.
uses() {
    if [[ $closed = *$1* ]]; then
        ends "$2" "$4"
        [ ! -s "$3" ] || fail "nqueens $4 $closed wrote: $(cat "$3")"
    else
        writes "$3" "$4"
    fi
}

writes() {
    ends 0 "$2"
    same "$2 $closed: $(cat "$1")" "$2 $closed: 0"
}

for closed in {,'0<&- '}{,'1>&- '}{,'2>&-'}; do
    writes file '--board board -o file'
    writes file '--board /dev/fd/3 -o /dev/fd/4 3<board 4>file'
    for name in - /dev/stdin /dev/fd/0; do uses 0 2 file "--board $name -o file"; done
    for name in - /dev/stdout /dev/fd/1; do uses 1 1 out "--board board -o $name"; done
    uses 2 1 err '3 -o /dev/stderr'
    uses 0 1 file '3 -o /dev/fd/0 0>file'
    ends 1 '3 -o /dev/fd/3 3>&-'

    mkfifo pipe
    cat pipe >piped &
    ends 0 '--board board -o pipe'
    wait $!
    same "$(cat piped)" 0
    rm pipe
done

# Nor does it matter if the reader of the messages has left.
mkfifo pipe
exec 3<>pipe 4>pipe 3<&-
closed='2>&4'
writes file '--board board -o file'
