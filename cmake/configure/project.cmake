# Reads a project's settings, once CMake has read the whole project.

# Sets the named variables as the target's directory left them.
function(_nqueens_read target)
  get_target_property(directory ${target} BINARY_DIR)
  foreach(variable IN LISTS ARGN)
    get_directory_property(value DIRECTORY "${directory}" DEFINITION ${variable})
    set(${variable} "${value}" PARENT_SCOPE)
  endforeach()
endfunction()

function(_nqueens_copy_properties from to)
  foreach(property IN LISTS ARGN)
    get_property(value TARGET ${from} PROPERTY ${property})
    set_property(TARGET ${to} PROPERTY ${property} ${value})
  endforeach()
endfunction()

# Sets `text` to the target's property and to what its links may add, with nothing evaluated. Sets
# `linked` to those targets, at any depth and in any configuration.
function(_nqueens_gather target property text linked)
  get_property(values TARGET ${target} PROPERTY ${property})
  get_property(links TARGET ${target} PROPERTY LINK_LIBRARIES)
  set(found "")
  while("${links}" MATCHES "([A-Za-z0-9_.+-]+(::[A-Za-z0-9_.+-]+)*)(.*)")
    set(word "${CMAKE_MATCH_1}")
    set(links "${CMAKE_MATCH_3}")
    if(TARGET ${word} AND NOT word IN_LIST found AND NOT word STREQUAL target)
      list(APPEND found ${word})
      get_property(more_links TARGET ${word} PROPERTY INTERFACE_LINK_LIBRARIES)
      get_property(more_values TARGET ${word} PROPERTY INTERFACE_${property})
      string(PREPEND links "${more_links};")
      list(APPEND values ${more_values})
    endif()
  endwhile()
  set(${text} "${values}" PARENT_SCOPE)
  set(${linked} "${found}" PARENT_SCOPE)
endfunction()
