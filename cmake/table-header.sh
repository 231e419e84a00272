#!/bin/sh
# Prints the C header of a table that table.cpp made from an expression:
#
#     sh table-header.sh NAME OBJECT [TYPE [TYPE_HEADER]] >NAME.h
#
# It writes the same text as build-steps/header.cmake, for builds that have no CMake.
set -eu
export LC_ALL=C
here=$(dirname "$0")
say() { printf 'table-header.sh: %s\n' "$*" >&2; }
stop() { say "$@" && exit 2; }

[ $# -ge 2 ] && [ $# -le 4 ] || stop "give NAME OBJECT [TYPE [TYPE_HEADER]], with TYPE in quotes"
name=$1 object=$2 type=$(printf %s "${3-}" | tr '\n\r' '  ') type_header=${4-}

listed_in() { printf '%s\n' "$name" | grep -qxE "$(grep '^[^#]' "$here/$1")"; }
case $name in "" | [0-9]* | *[!A-Za-z0-9_]*) stop "the name '$name' is no C identifier" ;; esac
if listed_in reserved-names.txt; then stop "the name '$name' is reserved by C, C++ or the C library"; fi
if listed_in doubtful-names.txt; then say "some C libraries or compilers use the name '$name'"; fi
case $type in *\[* | *\(\** | *\(\ \**) stop "give the type '$type' a name with typedef" ;; esac
case $type_header in
    *\"* | *"
"*) stop "no #include can name '$type_header'" ;;
    "$name.h") stop "$type_header would include itself: give the table another name" ;;
esac

[ -f "$object" ] || stop "there is no file $object"
symbols() { tr -c 'A-Za-z0-9_' '\n' <"$object"; }
shape=$(symbols | sed -n 's/.*nqueens_shapeIJ\(\(Lm[0-9]*E\)\{6\}\).*/\1/p' |
    sed 's/Lm0*\([0-9][0-9]*\)E/\1 /g' | sort -u)
[ -n "$shape" ] || stop "$object has no table: compile table.cpp with NQUEENS_TABLE_EXPRESSION, and with -fno-lto"
symbols | grep "$name\$" >/dev/null || stop "the table in $object is not named $name"
set -- $shape
[ $# = 6 ] || stop "that file holds several tables: give the object file of one"
count=$1 size=$2 third=$3 bytes=$4 kind=$5 enum_bytes=$6 integer=$(($5 == 4))

if [ "$kind" -ge 4 ]; then
    [ -n "$type" ] || stop "$object was compiled with NQUEENS_TABLE_TYPE: give that type after it"
    if [ "$kind" = 6 ]; then words="expression type enum"; else words="expression type arithmetic"; fi
else
    [ -z "$type$type_header" ] || stop "for a type of your own, compile $object with NQUEENS_TABLE_TYPE"
    words="expression number"
    case $kind in 0) type=uint$((8 * bytes))_t ;; 1) type=int$((8 * bytes))_t ;; 2) type=float ;; 3) type=double ;; esac
fi
case " $type " in *[!A-Za-z0-9_]bool[!A-Za-z0-9_]*) words="$words bool" ;; esac
if printf ' %s \n' "$type" | grep -qE '[^A-Za-z0-9_]char(8|16|32)_t[^A-Za-z0-9_]'; then words="$words charN_t"; fi
[ -z "$type_header" ] || words="$words type_header"

# build-steps/finish.cmake explains these.
unsuited=$(tr -c ' -~' '\n' <"$object" | sed -n 's/.*nqueens_arm_unsuited //p')
if [ -n "$unsuited" ]; then
    listed=$(${NM:-nm} --special-syms "$object") || stop "set NM to an nm that can read $object"
    case $listed in *' $a'* | *' $t'*) words="$words unsuited" ;; esac
fi

macro=$(echo "$name" | tr a-z A-Z)
rows=${macro}_COUNT inner=
[ "$count" != 0 ] || rows=1
[ "$size" = 0 ] || words="$words size" inner="[${macro}_SIZE]"
[ "$third" = 0 ] || inner="${inner}[$third]"

# Between two @ stands a placeholder. Its value comes from the environment, so it stays text.
export words name macro count size rows inner type type_header bytes enum_bytes integer unsuited
awk -F @ '{
    line = $1
    for (at = 2; at < NF; at += 2) {
        if ($at !~ /^if_/) line = line ENVIRON[$at]
        else if (!index(" " ENVIRON["words"] " ", " " substr($at, 4) " ")) next
        line = line $(at + 1)
    }
    print line
}' <"$here/table.h.in"
