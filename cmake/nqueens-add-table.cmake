# nqueens_add_table(<name> SIZE <1..13> [FUNDAMENTAL] [FOR <target>])
# nqueens_add_table(<name> TABLE <expression> [HEADER <file>] [TYPE <type> [TYPE_HEADER <file>]]
#                   [FOR <target>])
#
# Makes a static library <name> that holds one table, with a C header <name>.h.
#
# If that library had a C++ source, CMake would link every C program that uses it as C++, and
# without the C flags. So a second target compiles the table, and the library holds a plain copy.
foreach(_nqueens_part arguments source library project object-library differences c-flags probes)
  include("${CMAKE_CURRENT_LIST_DIR}/add-table/${_nqueens_part}.cmake")
endforeach()

# The function can be called from any directory, but an imported nqueens::core is seen only in some.
get_target_property(_nqueens_include nqueens::core INTERFACE_INCLUDE_DIRECTORIES)
set_property(GLOBAL PROPERTY _nqueens_include "${_nqueens_include}")
unset(_nqueens_include)

function(nqueens_add_table name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FUNDAMENTAL" "SIZE;TABLE;HEADER;TYPE;TYPE_HEADER;FOR" "")
  set(given "")
  foreach(keyword SIZE FUNDAMENTAL TABLE HEADER TYPE TYPE_HEADER FOR)
    if(arg_${keyword} OR keyword IN_LIST ARGN)
      list(APPEND given ${keyword})
    endif()
  endforeach()
  _nqueens_check_name("${name}")
  _nqueens_check_arguments(${name} "${given}" "${arg_UNPARSED_ARGUMENTS}" "${arg_SIZE}" "${arg_TABLE}"
                           "${arg_HEADER}" "${arg_TYPE}" "${arg_TYPE_HEADER}" "${arg_FOR}")
  string(REGEX REPLACE "[\r\n]" " " type "${arg_TYPE}")
  foreach(file arg_HEADER arg_TYPE_HEADER)
    if(DEFINED ${file})
      get_filename_component(${file} "${${file}}" ABSOLUTE)
    endif()
  endforeach()
  _nqueens_warn_of_name(${name} "${arg_TYPE_HEADER}")

  # `folder` is for what is written now, and `built` for what each configuration has its own of.
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/nqueens_tables/${name}")
  set(built "${folder}")
  get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(several_configurations)
    string(APPEND built "/$<CONFIG>")
  endif()
  _nqueens_forget_other_calls("${folder}" "${ARGV}")

  # 1. The table's source. The C header of a SIZE is written now too, and that of a TABLE while building.
  set(source "${folder}/nqueens_table_${name}.cpp")
  if(DEFINED arg_SIZE)
    set(c_header "${folder}/${name}.h")
    set(arguments "")
    string(TOUPPER "${name}_ATTRIBUTES" macro_names)  # of C's macros, it has a use for no other
    _nqueens_write_queens(${name} "${source}" "${c_header}" ${arg_SIZE} ${arg_FUNDAMENTAL})
  else()
    set(c_header "${built}/${name}.h")
    set(arguments "${folder}/arguments.cmake")
    set(macro_names "[A-Za-z_][A-Za-z0-9_]*")
    _nqueens_write_expression(${name} "${source}" "${arguments}" "${arg_TABLE}" "${arg_HEADER}" "${type}"
                              "${arg_TYPE_HEADER}")
  endif()

  # 2. What users link. Its target keeps the table's settings, for _nqueens_recall.
  set(object_library nqueens_object_${name})
  _nqueens_add_libraries(${name} ${object_library} "${source}" "${built}" "${c_header}" "${arguments}")
  _nqueens_publish_header(${name} "${c_header}" "${arg_TYPE_HEADER}")
  set_target_properties(${name} PROPERTIES
    _nqueens_for "${arg_FOR}"
    _nqueens_header "${arg_HEADER}"
    _nqueens_type_header "${arg_TYPE_HEADER}"
    _nqueens_macro_names "${macro_names}"
    _nqueens_object_library ${object_library}
    _nqueens_folder "${folder}"
    _nqueens_built "${built}")

  # 3. The target that compiles, and those that learn C's flags.
  _nqueens_add_object_library(${name} "${source}")
  _nqueens_add_probes(${name})

  # 4. The project may yet give <name> flags, from any directory. So the rest is deferred, and twice,
  # so that it also follows the calls that the project defers itself.
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]]
                            CALL cmake_language DEFER CALL _nqueens_finish_table ${name})")
endfunction()

function(_nqueens_finish_table name)
  _nqueens_check_for(${name})
  _nqueens_take_platform(${name})
  _nqueens_walk_links(${name} all)
  _nqueens_take_settings(${name})
  _nqueens_take_links(${name} "${all_definitions}" "${all_options}" "${all_links}" "${all_targets}")
  _nqueens_wait_for_files(${name})
  _nqueens_add_differences(${name} "${all_options}")
  _nqueens_take_c_flags(${name} "${all_options}" "${all_targets}")
  _nqueens_finish_objects(${name})
endfunction()

# Sets the named variables to those settings of the table: `for` to its _nqueens_for, and so on.
function(_nqueens_recall name)
  foreach(setting IN LISTS ARGN)
    get_property(value TARGET ${name} PROPERTY _nqueens_${setting})
    set(${setting} "${value}" PARENT_SCOPE)
  endforeach()
endfunction()
