if(NOT UNIX)
  message(STATUS "nqueens: the command needs a POSIX system, so it is left out")
  return()
endif()

find_package(CLI11 2 REQUIRED)
find_package(Iconv REQUIRED)

# The command writes the same header as nqueens_add_table, and judges names alike.
set(shared "${PROJECT_SOURCE_DIR}/cmake")
_nqueens_queens_header(table_header @name@ @macro@ @count@ @size@ @rows@)  # for the command to fill
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${shared}/table.h.in")
foreach(list keywords reserved-names doubtful-names)
  file(STRINGS "${shared}/${list}.txt" patterns REGEX "^[^#]")
  list(JOIN patterns "|" ${list})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${shared}/${list}.txt")
endforeach()
configure_file(built_in.hpp.in built_in.hpp @ONLY)

add_executable(nqueens_cli formats.cpp main.cpp one.cpp options.cpp output.cpp progress.cpp
                           puzzle.cpp rules.cpp svg.cpp)
set_target_properties(nqueens_cli PROPERTIES OUTPUT_NAME nqueens)
target_include_directories(nqueens_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(nqueens_cli PRIVATE nqueens::nqueens CLI11::CLI11 Iconv::Iconv
                      $<TARGET_NAME_IF_EXISTS:Boost::algorithm>)  # where Boost is a subproject

if(NQUEENS_INSTALL)
  install(TARGETS nqueens_cli COMPONENT command)  # which the archive leaves out
endif()
