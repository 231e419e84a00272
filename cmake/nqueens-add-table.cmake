# nqueens_add_table(<name> SIZE <1..13> [FUNDAMENTAL])
#
# Makes a static library <name> that holds one table, with a C header <name>.h.
function(nqueens_add_table name)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  cmake_parse_arguments(PARSE_ARGV 1 arg "FUNDAMENTAL" "SIZE" "")
  file(STRINGS "${here}/reserved-names.txt" reserved REGEX "^[^#]")
  list(JOIN reserved "|" reserved)

  if(DEFINED arg_UNPARSED_ARGUMENTS)
    set(problem "unknown argument '${arg_UNPARSED_ARGUMENTS}'")
  elseif(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$" OR name MATCHES "^(${reserved})$")
    set(problem "the name must be an identifier that neither C nor C++ reserves")
  elseif(TARGET "${name}")
    set(problem "a target of this name exists already")
  elseif(NOT CMAKE_CXX_COMPILER_LOADED)
    set(problem "the C++ compiler solves the table, so add CXX to the project's LANGUAGES")
  elseif(NOT "${arg_SIZE}" MATCHES "^0*([1-9]|1[0-3])$")
    set(problem "SIZE must be from 1 to 13, not '${arg_SIZE}'; the nqueens command exports more")
  else()
    set(problem "")
    set(size "${CMAKE_MATCH_1}")
  endif()
  if(NOT problem STREQUAL "")
    message(FATAL_ERROR "nqueens_add_table(${name}): ${problem}\n"
                        "Usage: nqueens_add_table(<name> SIZE <n> [FUNDAMENTAL])")
  endif()

  set(flags -DNQUEENS_TABLE_SIZE=${size})
  if(arg_FUNDAMENTAL)
    list(APPEND flags -DNQUEENS_TABLE_FUNDAMENTAL)
  endif()
  # Link-time optimisation has nothing to gain from plain data. It would hide the probe's text, and
  # warn that the table's C and C++ types differ.
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    list(APPEND flags -fno-lto)
  endif()

  _nqueens_count_table(count ${flags})
  string(TOUPPER "${name}" macro)
  set(rows ${macro}_COUNT)
  if(count EQUAL 0)
    set(rows 1)
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/nqueens_tables/${name}")
  configure_file("${here}/table.h.in" "${folder}/${name}.h" @ONLY)

  add_library(${name} STATIC "${here}/table.cpp")
  target_compile_options(${name} PRIVATE -DNQUEENS_TABLE_NAME=${name} ${flags})
  target_link_libraries(${name} PRIVATE "$<BUILD_INTERFACE:nqueens::core>")
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}>")
endfunction()

# The header needs the count as a plain number, and a cross build can run nothing. So the target's
# compiler searches, and the count is read back from the object file. The answer is cached.
function(_nqueens_count_table result)
  string(MAKE_C_IDENTIFIER "NQUEENS_COUNT${ARGN}" cached)
  if(NOT DEFINED CACHE{${cached}})
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/nqueens_probe")
    get_target_property(includes nqueens::core INTERFACE_INCLUDE_DIRECTORIES)
    try_compile(_nqueens_compiled "${folder}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/count_probe.cpp"
                COMPILE_DEFINITIONS ${ARGN}
                CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${includes}"
                CXX_STANDARD 20
                OUTPUT_VARIABLE log
                COPY_FILE "${folder}/probe.a")
    set(text "")
    if(_nqueens_compiled)
      file(STRINGS "${folder}/probe.a" text REGEX "nqueens count ")
    endif()
    unset(_nqueens_compiled CACHE)
    if(NOT text MATCHES "nqueens count 0*([0-9]+)")
      message(FATAL_ERROR "nqueens_add_table: the search failed; it needs C++20.\n${log}")
    endif()
    set(${cached} "${CMAKE_MATCH_1}" CACHE INTERNAL "Rows of an nqueens table")
  endif()
  set(${result} "${${cached}}" PARENT_SCOPE)
endfunction()
