# Stands in for ccache, which must be given only compilers.
case $1 in *cmake) exit 1 ;; esac
exec "$@"
