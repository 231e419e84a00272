# nqueens_add_table(<name> SIZE <1..13> [FUNDAMENTAL])
# nqueens_add_table(<name> TABLE <expression> [HEADER <file>])
#
# Makes a static library <name> that holds one table, with a C header <name>.h.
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
  _nqueens_warn_if_hiding(${name}.h)

  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/nqueens_tables/${name}")
  set(source "${folder}/${name}.cpp")
  string(TOUPPER "${name}" macro)
  # The user's table may depend on NDEBUG.
  get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(several_configurations AND DEFINED arg_TABLE)
    string(APPEND folder "/$<CONFIG>")
  endif()
  set(HEADER "${folder}/${name}.h")

  add_library(${name} STATIC "${source}" ${generated_header})
  if(DEFINED arg_SIZE)
    _nqueens_write_size()
  else()
    _nqueens_write_expression()
    _nqueens_add_header_step()
  endif()

  # As system headers, ours are safe from the project's warnings.
  target_include_directories(${name} SYSTEM PRIVATE
                             "$<TARGET_PROPERTY:nqueens::core,INTERFACE_INCLUDE_DIRECTORIES>")
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}>")

  # An include folder must exist, and a project may install the library without its header. A flag
  # need not, so the installed folder is given as one.
  set(installed include)
  if(CMAKE_INSTALL_INCLUDEDIR)
    set(installed "${CMAKE_INSTALL_INCLUDEDIR}")
  endif()
  if(NOT IS_ABSOLUTE "${installed}")
    string(PREPEND installed "$<INSTALL_PREFIX>/")
  endif()
  target_compile_options(${name} INTERFACE "$<INSTALL_INTERFACE:-I${installed}>")
  set_target_properties(${name} PROPERTIES PUBLIC_HEADER "${HEADER}")

  # Link-time optimisation has nothing to gain from plain data. It would hide the table's shape, and
  # warn that its C and C++ types differ. Clang then refuses each option that depends on it.
  # At -O0, GCC keeps the user's own copy of the table too.
  set(clang -fno-lto -fno-whole-program-vtables -fno-virtual-function-elimination -fno-sanitize=cfi
            -Wno-unused-command-line-argument)
  set_target_properties(${name} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:Clang,AppleClang>:${clang}>"
                                         "$<$<CXX_COMPILER_ID:GNU>:-fno-lto;-O1>")
endfunction()

# The next three read the variables of nqueens_add_table.

# The header of a SIZE is written now, from the published count (OEIS A000170 and A002562). The
# table's own source then asserts that the search agrees.
function(_nqueens_write_size)
  math(EXPR size "${arg_SIZE}")
  set(definition "#define NQUEENS_TABLE_SIZE ${size}")
  set(counts none 1 0 0 2 10 4 40 92 352 724 2680 14200 73712)
  if(arg_FUNDAMENTAL)
    string(APPEND definition "\n#define NQUEENS_TABLE_FUNDAMENTAL")
    set(counts none 1 0 0 1 2 1 6 12 46 92 341 1787 9233)
  endif()
  list(GET counts ${size} count)
  set(check "static_assert(std::tuple_size_v<decltype(nqueens_table())> == ${count},
              \"nqueens: the search disagrees with the count in ${name}.h\");")
  configure_file("${here}/table-source.cpp.in" "${source}" @ONLY)
  include("${here}/table-header.cmake")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${HEADER}")  # in case it is deleted
endfunction()

function(_nqueens_write_expression)
  set(definition "#include <nqueens/core.hpp>\n")
  set(expression "${arg_TABLE}")
  set(using "using namespace ::nqueens;")
  set(check "")
  if(DEFINED arg_HEADER)
    string(APPEND definition "#include \"${arg_HEADER}\"\n")
    # Not always, since the user's own `square` or `detail` would become ambiguous.
    if(NOT expression MATCHES "^[ \t\n]*(solutions|fundamental|table_of) *<")
      set(using "")
    endif()
    # ::tabulate is the user's own, if there is one, and otherwise ours.
    if(expression MATCHES "^[ \t\n]*tabulate *<")
      string(APPEND definition "namespace nqueens_names { using ::nqueens::tabulate; }\n"
                               "using namespace nqueens_names;\n")
      string(PREPEND expression "::")
    endif()
  endif()
  string(APPEND definition
         "inline constexpr auto nqueens_table = [] {\n${using}\nreturn ${expression}\n;\n};")
  configure_file("${here}/table-source.cpp.in" "${source}" @ONLY)
endfunction()

# The header of a TABLE is written from its object file, as soon as the library is built.
function(_nqueens_add_header_step)
  set(script -P "${here}/table-header.cmake")
  set(objects "-DOBJECTS=$<TARGET_OBJECTS:${name}>")
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "${objects}" "-DHEADER=${HEADER}" ${script})

  # A second target writes it again if it is missing. Ninja compiles a program without waiting for
  # the libraries that it links, but does wait for a target like this one.
  set(wait nqueens_header_${name})
  add_custom_command(OUTPUT "${HEADER}" DEPENDS ${name} COMMENT "" VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "${objects}" "-DHEADER=${HEADER}" ${script})
  add_library(${wait} INTERFACE "${HEADER}")
  set_target_properties(${wait} PROPERTIES
                        EXCLUDE_FROM_ALL "$<BOOL:$<TARGET_PROPERTY:${name},EXCLUDE_FROM_ALL>>")
  add_dependencies(${wait} ${name})
  # TARGET_NAME_IF_EXISTS keeps it from being needed in export().
  target_link_libraries(${name} INTERFACE "$<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:${wait}>>")
endfunction()

function(_nqueens_warn_if_hiding header)
  foreach(folder IN LISTS CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
    if(EXISTS "${folder}/${header}")
      message(WARNING "nqueens_add_table(${name}): its ${header} hides ${folder}/${header} from "
                      "every target that links it. Give the table another name.")
      return()
    endif()
  endforeach()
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
