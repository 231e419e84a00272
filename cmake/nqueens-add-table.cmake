# nqueens_add_table(<name> SIZE <1..13> [FUNDAMENTAL])
# nqueens_add_table(<name> TABLE <expression> [HEADER <file>] [TYPE <type> [TYPE_HEADER <file>]])
#
# Makes a static library <name> that holds one table, with a C header <name>.h.
#
# If that library had a C++ source, CMake would link every C program that uses it as C++, and
# without the C flags. So a second target compiles the table, and the library holds a plain copy:
#
#     <name>.cpp  ->  nqueens_object_<name>  ->  a copy of the object  ->  <name>
#                                            ->  <name>.h, for a TABLE
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-table-arguments.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-table-header.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-table-object.cmake")

function(nqueens_add_table name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FUNDAMENTAL" "SIZE;TABLE;HEADER;TYPE;TYPE_HEADER" "")
  _nqueens_check_table_arguments(${ARGN})
  if(DEFINED arg_TYPE)
    string(REGEX REPLACE "[\r\n]" " " arg_TYPE "${arg_TYPE}")
  endif()
  foreach(file arg_HEADER arg_TYPE_HEADER)
    if(DEFINED ${file})
      get_filename_component(${file} "${${file}}" ABSOLUTE)
    endif()
  endforeach()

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
    _nqueens_add_header_step()
  endif()
  # Targets that link the library wait for the copy, and so for the header.
  add_custom_command(OUTPUT "${copy}" DEPENDS ${compiler} "${object}" "${HEADER}"
                     COMMENT "Copying the object of ${name}" VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "-DOBJECT=${object}" "-DCOPY=${copy}"
                             "-DOBJCOPY=${CMAKE_OBJCOPY}" -P "${here}/table-copy.cmake")
  _nqueens_publish_header()
endfunction()

# The functions below read the variables of nqueens_add_table.

# The header of a SIZE is written now, from the published count (OEIS A000170 and A002562). The
# table's own source then asserts that the search agrees.
function(_nqueens_write_size)
  math(EXPR size "${arg_SIZE}")
  set(definitions "#define NQUEENS_TABLE_SIZE ${size}\n")
  set(counts none 1 0 0 2 10 4 40 92 352 724 2680 14200 73712)
  if(arg_FUNDAMENTAL)
    string(APPEND definitions "#define NQUEENS_TABLE_FUNDAMENTAL\n")
    set(counts none 1 0 0 1 2 1 6 12 46 92 341 1787 9233)
  endif()
  list(GET counts ${size} count)
  set(check "static_assert(std::tuple_size_v<decltype(nqueens_table())> == ${count},
              \"nqueens: the search disagrees with the count in ${name}.h\");")
  configure_file("${here}/table-source.cpp.in" "${source}" @ONLY)

  set(rows ${macro}_COUNT)
  if(count EQUAL 0)
    set(rows 1)
  endif()
  _nqueens_queens_header(text)
  file(CONFIGURE OUTPUT "${HEADER}" CONTENT "@text@" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${HEADER}")  # in case it is deleted
endfunction()

function(_nqueens_write_expression)
  # The expression has a file of its own. Its macro needs only the first word: see table-names.hpp.
  file(CONFIGURE OUTPUT "${folder}/expression.inc" CONTENT "return @arg_TABLE@\n;\n" @ONLY)
  string(REGEX MATCH "[A-Za-z0-9_]+|[^ \t\r\n]" start "${arg_TABLE}")
  string(MAKE_C_IDENTIFIER "${start}" start)
  set(definitions "#define NQUEENS_TABLE_RETURN \"${folder}/expression.inc\"\n")
  string(APPEND definitions "#define NQUEENS_TABLE_EXPRESSION ${start}\n")

  if(DEFINED arg_HEADER)
    string(APPEND definitions "#define NQUEENS_TABLE_HEADER \"${arg_HEADER}\"\n")
  elseif(DEFINED arg_TYPE_HEADER)
    string(APPEND definitions "#define NQUEENS_TABLE_HEADER \"${arg_TYPE_HEADER}\"\n")
  endif()
  if(DEFINED arg_TYPE)
    string(APPEND definitions "#define NQUEENS_TABLE_TYPE ${arg_TYPE}\n")
  endif()
  set(check "")
  configure_file("${here}/table-source.cpp.in" "${source}" @ONLY)
endfunction()

# The header of a TABLE is written from its object. The user's text gets there in a file, since a
# command line would interpret it.
function(_nqueens_add_header_step)
  get_filename_component(type_header "${arg_TYPE_HEADER}" NAME)
  set(arguments "${folder}/arguments.cmake")
  file(CONFIGURE OUTPUT "${arguments}" @ONLY CONTENT
       "set(name @name@)\nset(type [=[@arg_TYPE@]=])\nset(type_header [=[@type_header@]=])\n")
  add_custom_command(OUTPUT "${HEADER}" DEPENDS ${compiler} "${object}" "${arguments}"
                     COMMAND "${CMAKE_COMMAND}" "-DOBJECT=${object}" "-DARGUMENTS=${arguments}"
                             "-DHEADER=${HEADER}" -P "${here}/table-header.cmake"
                     COMMENT "" VERBATIM)

  # A file of TYPE_HEADER's name leads to the real one, so that no other file of the user's folder
  # gets on an include path. One stands beside the C header, and one is for the table's compile.
  if(DEFINED arg_TYPE_HEADER)
    foreach(place "${built}/type" "${built}")
      file(GENERATE OUTPUT "${place}/${type_header}" CONTENT "#include \"${arg_TYPE_HEADER}\"\n")
    endforeach()
    target_include_directories(${name} PRIVATE "${built}/type")
  endif()
endfunction()

# Lets programs find the header, in the build tree and once it is installed.
function(_nqueens_publish_header)
  get_filename_component(header_folder "${HEADER}" DIRECTORY)
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${header_folder}>")
  set_property(TARGET ${name} PROPERTY PUBLIC_HEADER "${HEADER}" ${arg_TYPE_HEADER})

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
