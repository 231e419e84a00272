# nqueens_add_table(<name> SIZE <1..13> [FUNDAMENTAL])
# nqueens_add_table(<name> TABLE <expression> [HEADER <file>])
#
# Makes a static library <name> that holds one table, with a C header <name>.h. The table is
# compiled once, and the header is then written from what the compiler found.
function(nqueens_add_table name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FUNDAMENTAL" "SIZE;TABLE;HEADER" "")
  set(generated_header "")
  if(DEFINED arg_HEADER)
    get_filename_component(arg_HEADER "${arg_HEADER}" ABSOLUTE)
    get_source_file_property(generated "${arg_HEADER}" GENERATED)
    if(generated)
      set(generated_header "${arg_HEADER}")
    endif()
  endif()
  _nqueens_check_table_arguments(${ARGN})

  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/nqueens_tables/${name}")
  set(source "${folder}/${name}.cpp")
  string(TOUPPER "${name}" macro)
  set(user_header "")
  set(using "")

  if(DEFINED arg_SIZE)
    set(form SIZE)
    set(library_header table.hpp)
    math(EXPR size "${arg_SIZE}")
    if(arg_FUNDAMENTAL)
      set(expression "nqueens::fundamental<${size}>")
    else()
      set(expression "nqueens::solutions<${size}>")
    endif()
  else()
    set(form TABLE)
    set(library_header core.hpp)
    set(expression "${arg_TABLE}")
    if(DEFINED arg_HEADER)
      set(user_header "#include \"${arg_HEADER}\"")
    endif()
    # Not always, since the user's own `square` or `detail` would become ambiguous.
    if(NOT DEFINED arg_HEADER OR expression MATCHES "^[ \t\n]*(solutions|fundamental|table_of) *<")
      set(using "using namespace ::nqueens;")
    endif()
    # The user's table may depend on NDEBUG.
    get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(several_configurations)
      string(APPEND folder "/$<CONFIG>")
    endif()
  endif()
  configure_file("${here}/table-source.cpp.in" "${source}" @ONLY)

  add_library(${name} STATIC "${source}" ${generated_header})
  target_link_libraries(${name} PRIVATE "$<BUILD_INTERFACE:nqueens::core>")
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}>")
  # Link-time optimisation has nothing to gain from plain data. It would hide the table's shape, and
  # warn that its C and C++ types differ. At -O0, GCC keeps the user's own copy of the table too.
  set_target_properties(${name} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-lto>"
                                         "$<$<CXX_COMPILER_ID:GNU>:-O1>")

  set(header "${folder}/${name}.h")
  add_custom_command(TARGET ${name} POST_BUILD BYPRODUCTS "${header}" VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "-DLIBRARY=$<TARGET_FILE:${name}>" -DFORM=${form}
                             "-DHEADER=${header}" -P "${here}/table-header.cmake")

  # Ninja compiles a program without waiting for the libraries that it links, but does wait for a
  # target like this one. TARGET_NAME_IF_EXISTS keeps it from being needed in export().
  set(wait nqueens_header_${name})
  add_library(${wait} INTERFACE EXCLUDE_FROM_ALL "${here}/table.h.in")
  add_dependencies(${wait} ${name})
  target_link_libraries(${name} INTERFACE "$<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:${wait}>>")
endfunction()

# Stops at the first fault in the caller's `name` and `arg_*`.
function(_nqueens_check_table_arguments)
  set(reserved FALSE)
  file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/reserved-names.txt" patterns REGEX "^[^#]")
  foreach(pattern IN LISTS patterns)
    if(name MATCHES "^(${pattern})$")
      set(reserved TRUE)
    endif()
  endforeach()

  if(DEFINED arg_UNPARSED_ARGUMENTS)
    set(problem "unknown argument '${arg_UNPARSED_ARGUMENTS}'")
    if(DEFINED arg_TABLE)
      string(APPEND problem "; put the whole expression in quotes")
    endif()
  elseif(reserved OR NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    set(problem "the name must be an identifier that C, its library and C++ leave free")
  elseif(TARGET "${name}")
    set(problem "a target of this name exists already")
  elseif(NOT CMAKE_CXX_COMPILER_LOADED)
    set(problem "the C++ compiler solves the table, so add CXX to the project's LANGUAGES")
  elseif(("TABLE" IN_LIST ARGN AND NOT "${arg_TABLE}" MATCHES "[^ \t\n]")
         OR "HEADER" IN_LIST arg_KEYWORDS_MISSING_VALUES)
    set(problem "TABLE needs an expression after it, and HEADER a file")
  elseif(NOT DEFINED arg_TABLE)
    if(DEFINED arg_HEADER)
      set(problem "HEADER goes with TABLE and an expression")
    elseif(NOT "${arg_SIZE}" MATCHES "^0*([1-9]|1[0-3])$")
      set(problem "SIZE must be from 1 to 13, not '${arg_SIZE}'; the nqueens command exports more")
    else()
      return()
    endif()
  elseif(DEFINED arg_SIZE OR arg_FUNDAMENTAL)
    set(problem "TABLE goes with neither SIZE nor FUNDAMENTAL")
  elseif(DEFINED arg_HEADER AND NOT generated
         AND (NOT EXISTS "${arg_HEADER}" OR IS_DIRECTORY "${arg_HEADER}"))
    set(problem "HEADER names no file: ${arg_HEADER}")
  else()
    return()
  endif()
  message(FATAL_ERROR "nqueens_add_table(${name}): ${problem}\n"
                      "Usage: nqueens_add_table(<name> SIZE <n> [FUNDAMENTAL])\n"
                      "       nqueens_add_table(<name> TABLE <expression> [HEADER <file>])")
endfunction()
