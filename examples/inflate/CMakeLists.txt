enable_language(C)
nqueens_add_table(codes TABLE "tabulate<512, decode>" HEADER decode.hpp
                  TYPE "struct code" TYPE_HEADER code.h FOR example_inflate)
add_executable(example_inflate main.c)
target_link_libraries(example_inflate PRIVATE codes)

if(NQUEENS_BUILD_TESTS)
  add_test(NAME example.inflate COMMAND example_inflate)
  set_tests_properties(example.inflate PROPERTIES PASS_REGULAR_EXPRESSION "^Queens\n$")
endif()
