#!/bin/sh
# Prints those of C's flags that a table takes, as a response file for the C++ compiler:
#
#     sh table-flags.sh $CFLAGS >NAME.flags
#
# They are its definitions, forced headers, include folders and machine flags, and the macro of -Os.
# With --unquoted first, each line is one flag as it is.
set -eu
export LC_ALL=C
machine=$(grep '^[^#]' "$(dirname "$0")/machine-flags.txt")
keywords=$(grep '^[^#]' "$(dirname "$0")/keywords.txt" | paste -s -d '|' -)
quoted=true
if [ "${1-}" = --unquoted ]; then quoted=false && shift; fi

# Only a flag that needs quotes gets them, since sccache does not cache a command that has any.
print() {
    case $quoted$1 in
        true*[[:space:]\'\"\\]*) printf '%s\n' "$1" | sed 's/["\\]/\\&/g; s/.*/"&"/' ;;
        *) printf '%s\n' "$1" ;;
    esac
}

is_keyword() { case "|$keywords|" in *"|${1%%[=(]*}|"*) ;; *) false ;; esac }

# C's value replaces any that C++ has. The names are long, since Meson rewrites a -D or a -U.
undefine() { is_keyword "$1" || print "--undefine-macro=${1%%[=(]*}"; }
define() {
    undefine "$1"
    is_keyword "$1" || print "--define-macro=$1"
}

while [ $# -gt 0 ]; do
    flag=$1
    shift
    case $flag in # these have their value in the next word
        -[DUI] | -include | -imacros | -iquote | -isystem | -idirafter) flag=$flag${1-} && shift ;;
        --define-macro | --undefine-macro | --include | --imacros | --sysroot) flag=$flag=${1-} && shift ;;
        -target) flag=--target=${1-} && shift ;;
        -arch) flag="$flag ${1-}" && shift ;;
        -Xpreprocessor) flag=-Wp,${1-} && shift ;;
        -Xclang) set -- "$@" "${1-}" && shift ;; # Clang reads that word after all the others
        -X* | -mllvm | -include-pch) shift ;;
    esac
    case $flag in
        -D*) define "${flag#-D}" ;;
        --define-macro=*) define "${flag#*=}" ;;
        -U*) undefine "${flag#-U}" ;;
        --undefine-macro=*) undefine "${flag#*=}" ;;
        -Os | -Oz) define __OPTIMIZE_SIZE__ ;;
        -O | -O[0-9g] | -Ofast) undefine __OPTIMIZE_SIZE__ ;;
        -include-pch) ;;
        -include*) print "--include=${flag#-include}" ;;
        -imacros*) print "--imacros=${flag#-imacros}" ;;
        -Wp,-M*) ;; # it would take the place of the table's own list of headers
        -Wp,*)
            flag=$(printf '%s\n' "$flag" | tr , '\n' | grep -vE "^-[DU]($keywords)([=(]|\$)" | paste -s -d , -)
            [ "$flag" = -Wp ] || print "$flag" ;;
        "-arch "*) print -arch && print "${flag#* }" ;;
        @* | --include=* | --imacros=*) print "$flag" ;;
        -I* | -iquote* | -isystem* | -idirafter* | --sysroot=*) print "$flag" ;;
        *) if printf '%s\n' "$flag" | grep -qxE -e "$machine"; then print "$flag"; fi ;;
    esac
done

# Link-time optimisation would hide the table's shape, and a sanitizer would make C link its run time.
print -fno-lto
print -fno-sanitize=all
print -Wno-builtin-macro-redefined # C may be given a __FILE__ or a __DATE__
