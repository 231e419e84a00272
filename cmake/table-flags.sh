#!/bin/sh
# Prints those of C's flags that a table takes, as a response file for the C++ compiler:
#
#     sh table-flags.sh $CFLAGS >NAME.flags
#
# They are its definitions, forced headers, include folders and machine flags. With --unquoted first,
# each line is one flag as it is.
set -eu
export LC_ALL=C
machine=$(grep '^[^#]' "$(dirname "$0")/machine-flags.txt")
quoted=true
if [ "${1-}" = --unquoted ]; then quoted=false && shift; fi

# Only a flag that needs quotes gets them, since sccache does not cache a command that has any.
print() {
    case $quoted$1 in
        true*[[:space:]\'\"\\]*) printf '%s\n' "$1" | sed 's/["\\]/\\&/g; s/.*/"&"/' ;;
        *) printf '%s\n' "$1" ;;
    esac
}

# C's value replaces any that C++ has. The names are long, since Meson rewrites a -D or a -U.
define() {
    print "--undefine-macro=${1%%[=(]*}"
    print "--define-macro=$1"
}

while [ $# -gt 0 ]; do
    flag=$1
    shift
    case $flag in # these have their value in the next word
        -[DUI] | -include | -imacros | -iquote | -isystem | -idirafter) flag=$flag${1-} && shift ;;
        --define-macro | --undefine-macro | --include | --imacros | --sysroot) flag=$flag=${1-} && shift ;;
        -target) flag=--target=${1-} && shift ;;
        -Xpreprocessor) flag=-Wp,${1-} && shift ;;
        -X* | -mllvm) shift ;;
    esac
    case $flag in
        -D*) define "${flag#-D}" ;;
        --define-macro=*) define "${flag#*=}" ;;
        -U*) print "--undefine-macro=${flag#-U}" ;;
        -include*) print "--include=${flag#-include}" ;;
        -imacros*) print "--imacros=${flag#-imacros}" ;;
        -Wp,-M*) ;; # it would take the place of the table's own list of headers
        -Wp,* | @* | --undefine-macro=* | --include=* | --imacros=*) print "$flag" ;;
        -I* | -iquote* | -isystem* | -idirafter* | --sysroot=*) print "$flag" ;;
        *) if printf '%s\n' "$flag" | grep -qxE -e "$machine"; then print "$flag"; fi ;;
    esac
done

# Link-time optimisation would hide the table's shape, and a sanitizer would make C link its run time.
print -fno-lto
print -fno-sanitize=all
