# A command line as a CMake list. A list gives a meaning to ; [ ] and \, so a word holds those as a
# URL would: -DLIST=[a;b] is kept as -DLIST=%5Ba%3Bb%5D.

# Sets `result` to the words of `text`. `quoting` is UNIX_COMMAND, WINDOWS_COMMAND, or ONE_WORD.
function(to_words text quoting result)
  string(REPLACE "%" "%25" text "${text}")
  string(REPLACE ";" "%3B" text "${text}")
  string(REPLACE "[" "%5B" text "${text}")
  string(REPLACE "]" "%5D" text "${text}")
  if(NOT quoting STREQUAL "ONE_WORD")
    separate_arguments(text ${quoting} "${text}")
  endif()
  string(REPLACE "\\" "%5C" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(from_word word result)
  string(REPLACE "%5C" "\\" word "${word}")
  string(REPLACE "%5D" "]" word "${word}")
  string(REPLACE "%5B" "[" word "${word}")
  string(REPLACE "%3B" ";" word "${word}")
  string(REPLACE "%25" "%" word "${word}")
  set(${result} "${word}" PARENT_SCOPE)
endfunction()
