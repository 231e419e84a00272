enable_language(C)
nqueens_add_table(cents TABLE "tabulate<1200, cent>" HEADER cents.hpp FOR example_cents)
add_executable(example_cents main.c)
target_link_libraries(example_cents PRIVATE cents)

if(NQUEENS_BUILD_TESTS)
  add_test(NAME example.cents COMMAND example_cents)
  set_tests_properties(example.cents PROPERTIES PASS_REGULAR_EXPRESSION " 659[.]255 Hz\n$")
endif()
