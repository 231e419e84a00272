# A table's target is also excluded, folded, installed and exported as an ordinary C library is.

# None of these may run on a table.
foreach(tool CLANG_TIDY CPPCHECK CPPLINT INCLUDE_WHAT_YOU_USE)
  set(CMAKE_CXX_${tool} "${CMAKE_COMMAND}" -E touch "${CMAKE_BINARY_DIR}/linted" --)
endforeach()
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_DEBUG ON)
set(CMAKE_MAP_IMPORTED_CONFIG_DEBUG Release)

nqueens_add_table(q4 SIZE 4)
set_target_properties(q4 PROPERTIES CXX_VISIBILITY_PRESET hidden)
nqueens_add_table(left_out TABLE "does not compile")
set_target_properties(left_out PROPERTIES EXCLUDE_FROM_ALL TRUE)
install(TARGETS q4 EXPORT mine ARCHIVE DESTINATION lib PUBLIC_HEADER DESTINATION include)
install(EXPORT mine DESTINATION share)
export(TARGETS q4 FILE mine.cmake)

if(WITH_C)
  unset(CMAKE_INTERPROCEDURAL_OPTIMIZATION_DEBUG)
  file(CONFIGURE OUTPUT whole.c CONTENT [[
#include "c_flag_that_changes.h"
#include "q4.h"
int main(void) { return 10 * q4[1][0] + c_flag_that_changes[0]; }
]])
  add_library(whole STATIC "${CMAKE_BINARY_DIR}/whole.c")
  target_link_libraries(whole PRIVATE $<BUILD_INTERFACE:part>
                                      $<BUILD_INTERFACE:c_flag_that_changes::objects>)

  # This table is folded through an OBJECT library.
  file(CONFIGURE OUTPUT part.c CONTENT "")
  add_library(part OBJECT "${CMAKE_BINARY_DIR}/part.c")
  target_link_libraries(part PUBLIC q4::objects)
  target_sources(part INTERFACE $<TARGET_OBJECTS:q4::objects>)
  install(TARGETS whole EXPORT mine ARCHIVE DESTINATION lib)
endif()
