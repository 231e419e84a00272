# Fills table.h.in. There, @word@ stands for a value, and a line that starts with @if_word@ is kept
# only where that word holds. table-header.sh does the same without CMake.

# Sets `result` to the header. The caller's variables are the values, and the other arguments are
# the words that hold.
function(_nqueens_fill_header result)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/table.h.in" text)
  foreach(word IN LISTS ARGN)
    string(REPLACE "@if_${word}@" "" text "${text}")
  endforeach()
  string(REGEX REPLACE "@if_[^\n]*\n" "" text "${text}")
  string(CONFIGURE "${text}" text @ONLY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The header of a table of queens, from `name`, `macro`, `count`, `size` and `rows`.
function(_nqueens_queens_header result)
  set(type uint8_t)
  set(inner "[${macro}_SIZE]")
  _nqueens_fill_header(text queens number size)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()
