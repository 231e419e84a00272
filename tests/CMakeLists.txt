find_package(Catch2 REQUIRED)

if(Catch2_VERSION_MAJOR GREATER_EQUAL 3)
  set(catch_with_main Catch2::Catch2WithMain)
else()
  set(catch_with_main catch_main)
  add_library(catch_main STATIC support/catch_main.cpp)
  set_source_files_properties(support/catch_main.cpp PROPERTIES COMPILE_OPTIONS -O0)
  target_link_libraries(catch_main PUBLIC Catch2::Catch2)
endif()

# Each file is a program of its own, so that it can be built alone.
file(GLOB units CONFIGURE_DEPENDS unit/*.cpp)
foreach(source IN LISTS units)
  get_filename_component(file "${source}" NAME_WE)
  add_executable(unit_${file} "${source}")
  target_include_directories(unit_${file} PRIVATE .)
  target_compile_definitions(unit_${file} PRIVATE NQUEENS_CATCH2_VERSION=${Catch2_VERSION_MAJOR})
  target_link_libraries(unit_${file} PRIVATE nqueens::nqueens ${catch_with_main})
  add_test(NAME unit.${file} COMMAND unit_${file} --warn NoAssertions)
  set_tests_properties(unit.${file} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()

# These pass by compiling.
file(GLOB statics CONFIGURE_DEPENDS static/*.cpp)
add_library(static_tests OBJECT ${statics})
target_link_libraries(static_tests PRIVATE nqueens::nqueens)

set(include "${PROJECT_SOURCE_DIR}/include")
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${include}/nqueens" "${include}/nqueens/*.hpp")
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT "alone/${header}.cpp" CONTENT
       "#include <nqueens/${header}>\nstatic_assert(NQUEENS_VERSION >= 10200);\n")
  target_sources(static_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp")
endforeach()

# Each rung of the tour's ladder builds the library's table, on an even board and an odd one. So
# does the rival that the benchmark's figures rest on.
file(GLOB solvers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/tour/ladder/*.cpp"
     bench/baselines/tuned.cpp)
foreach(solver IN LISTS solvers)
  get_filename_component(name "${solver}" NAME_WE)
  foreach(size 8 9)
    file(CONFIGURE OUTPUT "solvers/${name}_${size}.cpp" CONTENT [[
#include <nqueens/table.hpp>
#define SIZE @size@
#include "@solver@"
static_assert(table == nqueens::solutions<@size@>);
]] @ONLY)
    target_sources(static_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/solvers/${name}_${size}.cpp")
  endforeach()
endforeach()

file(READ "${include}/nqueens/known_counts.hpp" counts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${include}/nqueens/known_counts.hpp")
string(REPLACE "40, 92," "40, 93," counts "${counts}")
string(REPLACE "6, 12," "6, 13," counts "${counts}")
file(CONFIGURE OUTPUT miscounted/nqueens/known_counts.hpp CONTENT "${counts}" @ONLY)

file(GLOB misuses CONFIGURE_DEPENDS must_not_compile/*.cpp)
foreach(source IN LISTS misuses)
  get_filename_component(name "${source}" NAME_WE)
  set(includes "$<TARGET_PROPERTY:static_tests,INCLUDE_DIRECTORIES>")
  if(name MATCHES "^miscounted")
    list(PREPEND includes "${CMAKE_CURRENT_BINARY_DIR}/miscounted")
  endif()
  add_test(NAME must_not_compile.${name}
           COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${CMAKE_CXX_FLAGS}"
                   "-DINCLUDES=${includes}" "-DSOURCE=${source}"
                   -P "${CMAKE_CURRENT_SOURCE_DIR}/must_not_compile/check.cmake")
endforeach()

if(TARGET nqueens_cli)
  file(GLOB scripts CONFIGURE_DEPENDS cli/*.sh)
  list(FILTER scripts EXCLUDE REGEX "/common[.]sh$")
  foreach(path IN LISTS scripts)
    get_filename_component(script "${path}" NAME_WE)
    add_test(NAME cli.${script} COMMAND bash "${path}" "$<TARGET_FILE:nqueens_cli>")
    set_tests_properties(cli.${script} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77
                         ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
  endforeach()
endif()
