# Before 3.24, CMake takes words such as -W, -G0 and -H for its own options, even after "--". This
# runs its arguments as a command, with "shielded:" before each word that follows the first "--".
shield=
for word; do
    shift
    set -- "$@" "$shield$word"
    [ "$word" != -- ] || shield=shielded:
done
exec "$@"
