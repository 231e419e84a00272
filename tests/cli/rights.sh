# After -o, nobody has a right that they lacked before. Needs setfacl and setpriv, and root to act
# as other users.
. "$(dirname "$0")/common.sh"

touch file
[ "$(id -u)" = 0 ] && command -v setpriv >/dev/null && setfacl -m u:1:r file || exit 77

# Other users must reach the command, and write in this folder.
cp "$nqueens" command
chmod 777 .
chmod 755 command
umask 022

# The owner, the group and the access list, as in "1:2 u::rw-,g::r--,o::---".
rights() {
    echo "$(stat -c %u:%g "$1") $(getfacl -cnE "$1" | sed -E 's/^(.)[a-z]*/\1/' | xargs | tr ' ' ,)"
}

# old OWNER:GROUP LIST: makes the file that is to be replaced.
old() {
    rm -f file
    echo old >file
    chown "$1" file
    setfacl --set "$2" file
}

# becomes RIGHTS: after user 1001, of the groups 2001 and 2002, has replaced that file.
becomes() {
    setpriv --reuid 1001 --regid 2001 --groups 2002 "$work/command" 4 --count -o file 2>"$work/err"
    same "$(cat file) $(rights file)" "2 $1"
}

# stays OWNER:GROUP LIST
stays() {
    old "$1" "$2"
    becomes "$1 $2"
    same "$(cat "$work/err")" ""
}

stays 1001:2002 u::rw-,u:1002:rw-,g::---,m::rw-,o::---
stays 1001:2002 u::rw-,u:1002:---,g::r--,m::r--,o::r--
stays 1001:2002 u::rw-,u:1002:rw-,g::r--,m::---,o::---

old 1002:2003 u::rw-,u:1003:rw-,g::---,m::rw-,o::---
prints '' 4 --count -o file
same "$(rights file)" '1002:2003 u::rw-,u:1003:rw-,g::---,m::rw-,o::---'
chmod 6755 file
prints '' 4 --count -o file
same "$(stat -c %a file)" 755

# The group cannot be kept. Its members become others, and some others become the group.
old 1001:2003 u::rw-,g::rw-,o::r--
becomes '1001:2001 u::rw-,g::r--,o::r--'
holds err "'file' now gives other users fewer rights"
old 1001:2003 u::rw-,g::---,o::r--
becomes '1001:2001 u::rw-,g::---,o::---'
old 1001:2003 u::rw-,u:1002:rw-,g::---,m::rw-,o::r--
becomes '1001:2001 u::rw-,g::---,o::---'

# The owner cannot be kept. Neither the old one nor the new one gains.
old 1002:2002 u::rw-,u:1003:r--,g::rw-,m::rw-,o::---
becomes '1001:2002 u::rw-,u:1003:r--,g::rw-,m::rw-,o::---'
old 1002:2002 u::r--,g::rw-,o::rw-
becomes '1001:2002 u::rw-,g::r--,o::r--'
old 1002:2002 u::rwx,g::-w-,o::---
becomes '1001:2002 u::-w-,g::-w-,o::---'
old 1002:2002 u::r--,u:1003:---,g::-w-,m::-w-,o::r--
becomes '1001:2002 u::-w-,g::---,o::---'

# A folder's default list reaches a new file as it does with the shell's >, and no old file.
mkdir -m 777 folder
setfacl -d --set u::rwx,u:1002:rwx,g::---,o::--- folder
cd folder
stays 1001:2001 u::rw-,g::r--,o::---
echo >by-the-shell
prints '' 4 --count -o new
same "$(rights new)" "$(rights by-the-shell)"

# The unfinished file is private. It takes the rights that the old file has at the end.
old 0:0 u::rw-,g::r--,o::r--
mkfifo ../messages
exec 3<>../messages
dd if=/dev/zero of=../messages oflag=nonblock 2>/dev/null || true  # full, so a message waits
"$nqueens" --board - --count -o file <<<$'QQ\n..' 2>../messages 3<&- &
until [ -e .nqueens-* ]; do sleep 0.02; done
mode=$(stat -c %a .nqueens-*)
chmod 640 file
head -c 4096 <&3 >/dev/null
wait $!
same "$mode $(stat -c %a file) $(cat file)" '600 640 0'
