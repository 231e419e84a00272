# The names that a table may have.
lists=$(cd "$(dirname "$0")/../../cmake" && pwd)
. "$(dirname "$0")/common.sh"

for name in 9lives a-b 'a b' 'x;int y' é $'a\nb' ''; do
    refuses '--name must be an identifier' 4 --format c --name "$name"
done
for name in int class restrict _Bool xor uint8_t main time log logf SIZE_WIDTH errno stdin FILE tm \
    EDOM PRIu8 isalpha strtol thrd_t stdc_bit_width_ul ckd_add sinpid64 strcpy_s SIGINT; do
    refuses "--name '$name' is reserved" 4 --format c --name $name
done
for name in index y1 gamma fork _end _t EAGAIN SIGHUP LC_PAPER ctime_r NQUEENS_TABLE_q_H limits; do
    exits 0 4 --format c --name $name
    holds err "use the name '$name'"
    holds out "^const uint8_t $name\["
done
for name in total strategy isle member EIGHT SIGMA atomic_age times logs Time size _table; do
    exits 0 4 --format h --name $name
    same "$(cat err)" ""
done

# Only C has a use for the name.
prints '1 3 0 2\n2 0 3 1\n' 4 --format columns --name time
prints '2\n' 4 --format c --count --name 'a b'

# Take every word in the headers of glibc that no list has. Each must do as the name of a table
# in a file that includes them all.
getconf GNU_LIBC_VERSION >/dev/null 2>&1 || exit 77
for header in assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal \
    stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn string \
    tgmath threads time uchar wchar wctype; do
    printf '#if __has_include(<%s.h>)\n#include <%s.h>\n#endif\n' $header $header
done >all.c
grep -h '^[^#]' "$lists"/{keywords,reserved-names,doubtful-names}.txt >patterns
# Each system may add its own error codes and signals.
echo '(E|SIG)[A-Z0-9]+' >>patterns
"${CC:-cc}" -std=c2x -E -dD -P all.c | grep -oE '\b[A-Za-z_][A-Za-z0-9_]*' | sort -u >words
holds words '^printf$'
LC_ALL=C grep -vxEf patterns words >allowed
while read -r name; do
    printf '#ifdef %s\n#error %s is a macro\n#endif\n' "$name" "$name"
    printf 'extern const uint8_t %s[2][4];\n' "$name"
done <allowed >>all.c
"${CC:-cc}" -std=c2x -Werror -fsyntax-only all.c
