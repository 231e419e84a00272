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
if listed_in keywords.txt || listed_in reserved-names.txt; then
    stop "the name '$name' is reserved by C, C++ or the C library"
fi
if listed_in doubtful-names.txt; then say "some C libraries or compilers use the name '$name'"; fi
case $type in *\[* | *\(\** | *\(\ \**) stop "give the type '$type' a name with typedef" ;; esac
case $type_header in
    *\"* | *"
"*) stop "no #include can name '$type_header'" ;;
    "$name.h") stop "$type_header would include itself: give the table another name" ;;
esac

[ -f "$object" ] || stop "there is no file $object"
symbols() { tr -c 'A-Za-z0-9_' '\n' <"$object"; }
number='Lm0*\([0-9][0-9]*\)E'                        # Lm256E is the template argument 256
mangled_shape='nqueens_shapeIJ\(\(Lm[0-9]*E\)\{6\}\)' # nqueens_shapeIJLm256ELm0ELm0ELm2ELm0ELm4E
shape=$(symbols | sed -n "s/.*$mangled_shape.*/\\1/p" | sed "s/$number/\\1 /g" | sort -u)
[ -n "$shape" ] || stop "$object has no table: compile table.cpp with NQUEENS_TABLE_EXPRESSION, and with -fno-lto"
symbols | grep "$name\$" >/dev/null || stop "the table in $object is not named $name"
set -- $shape
[ $# = 6 ] || stop "that file holds several tables: give the object file of one"
count=$1 size=$2 third=$3 bytes=$4 kind=$5 enum_bytes=$6

# As element_kind in compile/shape.hpp.
set -- unsigned_number signed_number float_number double_number integer_type floating_type other_type
shift "$kind"
kind=$1
case $kind in
    *_type) [ -n "$type" ] || stop "$object was compiled with NQUEENS_TABLE_TYPE: give that type after it" ;;
    *) [ -z "$type$type_header" ] || stop "for a type of your own, compile $object with NQUEENS_TABLE_TYPE" ;;
esac
words="expression number"
case $kind in
    unsigned_number) type=uint$((8 * bytes))_t ;;
    signed_number) type=int$((8 * bytes))_t ;;
    float_number) type=float ;;
    double_number) type=double ;;
    integer_type) words="expression type arithmetic" integer=1 ;;
    floating_type) words="expression type arithmetic" integer=0 ;;
    other_type) words="expression type enum" ;;
esac

# C needs a header for bool, and a definition for char8_t, char16_t and char32_t.
type_has_word() { printf '%s\n' "$type" | tr -c 'A-Za-z0-9_' '\n' | grep -qxE "$1"; }
if type_has_word bool; then words="$words bool"; fi
if type_has_word 'char(8|16|32)_t'; then words="$words charN_t"; fi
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
