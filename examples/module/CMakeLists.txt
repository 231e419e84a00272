if(NOT TARGET nqueens::module)
  return()
endif()

add_executable(example_module main.cpp)
target_link_libraries(example_module PRIVATE nqueens::module)
# A project that requires CMake 3.28 or later looks for imports unasked.
set_target_properties(example_module PROPERTIES CXX_SCAN_FOR_MODULES ON)

if(NQUEENS_BUILD_TESTS)
  add_test(NAME example.module COMMAND example_module)
  set_tests_properties(example.module PROPERTIES PASS_REGULAR_EXPRESSION "^2 10 4 40 92 352 \n$")
endif()
