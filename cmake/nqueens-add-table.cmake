# nqueens_add_table(<name> SIZE <1..13> [FUNDAMENTAL])
# nqueens_add_table(<name> TABLE <expression> [HEADER <file>])
#
# Makes a static library <name> that holds one table, with a C header <name>.h.
#
# If that library had a C++ source, CMake would link every C program that uses it as C++, and
# without the C flags. So a second target compiles the table, and the library holds a plain copy:
#
#     <name>.cpp  ->  nqueens_object_<name>  ->  a copy of the object  ->  <name>
#                                            ->  <name>.h, for a TABLE
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-table-arguments.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-table-object.cmake")

function(nqueens_add_table name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FUNDAMENTAL" "SIZE;TABLE;HEADER" "")
  _nqueens_check_table_arguments(${ARGN})

  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/nqueens_tables/${name}")
  set(built "${folder}")
  get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(several_configurations)
    string(APPEND built "/$<CONFIG>")
  endif()
  set(source "${folder}/${name}.cpp")
  string(TOUPPER "${name}" macro)

  set(copy "${built}/${name}.cpp${CMAKE_CXX_OUTPUT_EXTENSION}")
  add_library(${name} STATIC "${copy}")
  # The language only chooses the archiver's rules. It does not reach a program.
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  _nqueens_add_table_object()

  if(DEFINED arg_SIZE)
    set(HEADER "${folder}/${name}.h")
    _nqueens_write_size()
  else()
    set(HEADER "${built}/${name}.h")
    _nqueens_write_expression()
    add_custom_command(OUTPUT "${HEADER}" DEPENDS ${compiler} "${object}" COMMENT "" VERBATIM
                       COMMAND "${CMAKE_COMMAND}" "-DOBJECT=${object}" "-DHEADER=${HEADER}"
                               -P "${here}/table-header.cmake")
  endif()
  # Targets that link the library wait for the copy, and so for the header.
  add_custom_command(OUTPUT "${copy}" DEPENDS ${compiler} "${object}" "${HEADER}" COMMENT "" VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "-DOBJECT=${object}" "-DCOPY=${copy}"
                             "-DOBJCOPY=${CMAKE_OBJCOPY}" -P "${here}/table-copy.cmake")
  _nqueens_publish_header()
endfunction()

# The functions below read the variables of nqueens_add_table.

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
    get_filename_component(arg_HEADER "${arg_HEADER}" ABSOLUTE)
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

# Lets programs find the header, in the build tree and once it is installed.
function(_nqueens_publish_header)
  get_filename_component(header_folder "${HEADER}" DIRECTORY)
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${header_folder}>")
  set_target_properties(${name} PROPERTIES PUBLIC_HEADER "${HEADER}")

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
endfunction()
