# Writes the response files that hand C's flags to a table. C++ reads FOLDER/first.rsp before the
# table's options, and FOLDER/last.rsp after them. The objects in PROBES set these to the flags of a
# source:
#
#     program   in C, of the FOR target       c   in C, of the table's target       cxx   in C++, of it
#
# SETTINGS is from add-table/c-flags.cmake.
cmake_policy(VERSION 3.20...3.27)
include("${CMAKE_CURRENT_LIST_DIR}/words.cmake")
foreach(file IN LISTS SETTINGS PROBES)
  include("${file}")
endforeach()

# Keeps the flags that a table takes.
function(keep_wanted flags)
  file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../machine-flags.txt" wanted REGEX "^[^#]")
  list(APPEND wanted "-[DU]${macro_names}([=#(].*)?")  # -UK, -DK=1, -DF(x)=x, or clang-cl's -DK#1
  if(has_header)
    list(APPEND wanted "-include.+" "-imacros.+")
  endif()
  list(JOIN wanted "|" wanted)
  list(FILTER ${flags} INCLUDE REGEX "^(${wanted})$")
  set(${flags} "${${flags}}" PARENT_SCOPE)
endfunction()

# The program's flags come first, and then the table's own. A flag that both have, as from
# CMAKE_C_FLAGS, is not the table's own, and must not undo what the program made of it.
function(join_program_and_own result)
  set(own "${c}")
  foreach(flag IN LISTS program)
    list(FIND own "${flag}" at)
    if(at GREATER_EQUAL 0)
      list(REMOVE_AT own ${at})
    endif()
  endforeach()
  set(all_but_subject "^-[DU]|[=#(].*")  # -DK=1 and -UK are about K, and -mcpu=cortex-m0 about -mcpu
  list(TRANSFORM own REPLACE "${all_but_subject}" "" OUTPUT_VARIABLE own_subjects)
  set(flags "${program}")
  foreach(flag IN LISTS c)
    string(REGEX REPLACE "${all_but_subject}" "" subject "${flag}")
    if(subject IN_LIST own_subjects)
      list(APPEND flags "${flag}")
    endif()
  endforeach()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

function(suit_cpu flags result)
  if(NOT (c_compiler MATCHES "Clang" AND cxx_compiler MATCHES "Clang"))
    list(FILTER flags EXCLUDE REGEX "^--target=")
  endif()
  # Two makes of compiler may spell a CPU differently, so one that only C++ is given stands.
  set(cpu "-m(arch|cpu)=")
  set(only_cxx ${cxx})
  list(REMOVE_ITEM only_cxx "" ${flags})
  if(only_cxx MATCHES "${cpu}" AND NOT c_compiler STREQUAL cxx_compiler)
    list(FILTER flags EXCLUDE REGEX "^${cpu}|^-mfpu=")
  endif()
  # If only the program names its CPU, the table gets one that has no registers for floats.
  set(cpu_in_triple "--target=(arm|thumb)(eb)?v[0-9]")  # armv7em-none-eabi, but not arm-none-eabi
  if(system STREQUAL "Generic" AND NOT "${cxx};${flags}" MATCHES "${cpu}|${cpu_in_triple}")
    list(TRANSFORM flags REPLACE "^-mfloat-abi=hard$" -mfloat-abi=softfp)
  endif()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# A header that C++ is forced to include already must not come twice, since it may have no guard.
# Sets `first` to the headers that C reads before such a one, and `last` to the other flags.
function(part_headers flags first last)
  set(shared "${cxx}")
  list(FILTER shared INCLUDE REGEX "^-(include|imacros)")
  set(before "")
  foreach(flag IN LISTS flags)
    if(flag IN_LIST shared)
      set(${first} "${before}" PARENT_SCOPE)
      list(REMOVE_ITEM flags ${before} ${shared})
      break()
    elseif(flag MATCHES "^-(include|imacros)")
      list(APPEND before "${flag}")
    endif()
  endforeach()
  set(${last} "${flags}" PARENT_SCOPE)
endfunction()

# Sets `result` to the words that give C++ this flag, whatever C++ was given before.
function(spell_for_cxx flag result)
  set(words "${flag}")
  if(flag MATCHES "^-[DU]([A-Za-z0-9_]+)")
    set(words -U${CMAKE_MATCH_1} "${flag}")  # or a second value would draw a warning
    if(cxx_late AND NOT MSVC)  # C++ has -Wp,-D, which would otherwise be read after these
      list(TRANSFORM words PREPEND "-Xpreprocessor;")
    endif()
  elseif(MSVC AND flag MATCHES "^-include(.+)")
    set(words "/FI${CMAKE_MATCH_1}")
  elseif(MSVC AND NOT flag MATCHES "^(-m32|-m64|--target=.*)$")
    set(words "/clang:${flag}")
  elseif(flag MATCHES "^(-include|-imacros)(.+)")
    set(words "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
  endif()
  set(${result} "${words}" PARENT_SCOPE)
endfunction()

# Only a word that needs quotes gets them, since sccache does not cache a command that has any.
function(quote word result)
  from_word("${word}" text)
  if(text MATCHES "[ \t'\"\\]")
    if(MSVC)  # on Windows, backslashes are special only before a quote
      set(backslashes_before_quote "([\\]+)(\"|$)")  # the last one in C:\sdk\, once that is quoted
      string(REGEX REPLACE "${backslashes_before_quote}" "\\1\\1\\2" text "${text}")
    else()
      string(REPLACE "\\" "\\\\" text "${text}")
    endif()
    string(REPLACE "\"" "\\\"" text "${text}")
    set(text "\"${text}\"")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(write_flags file flags)
  foreach(flag IN LISTS flags)
    spell_for_cxx("${flag}" words)
    foreach(word IN LISTS words)
      quote("${word}" text)
      string(APPEND lines "${text}\n")
    endforeach()
  endforeach()
  file(WRITE "${FOLDER}/${file}" "${lines}")
endfunction()

keep_wanted(program)
keep_wanted(c)
join_program_and_own(flags)
suit_cpu("${flags}" flags)
part_headers("${flags}" first last)
write_flags(first.rsp "${first}")
write_flags(last.rsp "${last}")
file(WRITE "${FOLDER}/nqueens_c_flags.inc" "")
