# Writes the response files that hand C's flags to a table. C++ reads FOLDER/first.rsp before the
# table's options, and FOLDER/last.rsp after them. The objects in PROBES set these to the flags of a
# source:
#
#     program   in C, of the FOR target       c   in C, of the table's target       cxx   in C++, of it
#
# SETTINGS is from add-table/c-flags.cmake.
cmake_policy(VERSION 3.20...3.27)
include("${CMAKE_CURRENT_LIST_DIR}/words.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/folders.cmake")
foreach(file IN LISTS SETTINGS PROBES)
  include("${file}")
endforeach()
set(for_any_machine "^(-Xarch_[^ ]+ )?")  # what may stand before the flag in "-Xarch_x86_64 -mavx2"

# Keeps the flags that a table takes.
function(keep_wanted flags)
  file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../machine-flags.txt" wanted REGEX "^[^#]")
  list(APPEND wanted "-[DU]${macro_names}([=#(].*)?")  # -UK, -DK=1, -DF(x)=x, or clang-cl's -DK#1
  if(has_header)
    list(APPEND wanted "-include.+" "-imacros.+")
  endif()
  if(APPLE)  # elsewhere, C's root may have no C++ library
    list(APPEND wanted "-isysroot.+")
  endif()
  set(unwanted "${${flags}}")
  foreach(pattern IN LISTS wanted)  # one at a time, since CMake allows nine groups
    list(FILTER unwanted EXCLUDE REGEX "${for_any_machine}(${pattern})$")
  endforeach()
  list(REMOVE_ITEM ${flags} "" ${unwanted})

  file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../keywords.txt" keywords REGEX "^[^#]")
  list(JOIN keywords "|" keywords)
  list(FILTER ${flags} EXCLUDE REGEX "${for_any_machine}-[DU](${keywords})([=#(]|$)")
  set(${flags} "${${flags}}" PARENT_SCOPE)
endfunction()

# A build type gives C++ two macros that C may lack. Sets `result` to the flags that leave them to C.
# C's -O itself cannot be passed: GCC needs our -O1, and -Ofast would change the arithmetic.
function(follow_build_type result)
  set(levels "${c}")
  if(DEFINED program)
    set(levels "${program}")
  endif()
  list(FILTER levels INCLUDE REGEX "^-O([0-9gsz]?|fast)$")
  set(flags -U__OPTIMIZE_SIZE__)
  if(levels MATCHES "-O[sz]$")
    set(flags -D__OPTIMIZE_SIZE__)
  endif()
  if(program_is_c)  # a program with C++ in it may have NDEBUG from C++'s flags alone
    list(APPEND flags -UNDEBUG)
  endif()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# One forced header may have several paths. Gives it the first, in each list that is named.
function(name_headers_alike)
  foreach(role IN LISTS ARGN)
    set(renamed "")
    foreach(flag IN LISTS ${role})
      if(flag MATCHES "^(-include|-imacros)(.+)")
        real_path("${CMAKE_MATCH_2}" path)
        string(MD5 file "${CMAKE_MATCH_1}${path}")
        list(APPEND names_of_${file} "${flag}")
        list(GET names_of_${file} 0 flag)
      endif()
      list(APPEND renamed "${flag}")
    endforeach()
    set(${role} "${renamed}" PARENT_SCOPE)
  endforeach()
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
  if(NOT cxx_compiler MATCHES "Clang")
    list(FILTER flags EXCLUDE REGEX "^-Xarch_")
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
  set(forced "${for_any_machine}-(include|imacros)")
  set(shared "${cxx}")
  list(FILTER shared INCLUDE REGEX "${forced}")
  set(before "")
  foreach(flag IN LISTS flags)
    if(flag IN_LIST shared)
      set(${first} "${before}" PARENT_SCOPE)
      list(REMOVE_ITEM flags ${before} ${shared})
      break()
    elseif(flag MATCHES "${forced}")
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
  elseif(flag MATCHES "^(-Xarch_[^ ]+) (-[DU]([A-Za-z0-9_]+).*)")
    set(words ${CMAKE_MATCH_1} -U${CMAKE_MATCH_3} ${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
  elseif(flag MATCHES "^(-arch|-Xarch_[^ ]+) (.+)")
    set(words ${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
  elseif(MSVC AND flag MATCHES "^-include(.+)")
    set(words "/FI${CMAKE_MATCH_1}")
  elseif(MSVC AND NOT flag MATCHES "^(-m32|-m64|--target=.*|[-/]arch:.*)$")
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

if(has_header)
  take_folders(folders)
  take_specs(specs)
  follow_build_type(build_type)
  name_headers_alike(program c cxx)
endif()
keep_wanted(program)
keep_wanted(c)
join_program_and_own(flags)
suit_cpu("${flags}" flags)
part_headers("${flags}" first last)
list(PREPEND last ${folders} ${specs} ${build_type})
write_flags(first.rsp "${first}")
write_flags(last.rsp "${last}")
file(WRITE "${FOLDER}/nqueens_c_flags.inc" "")
