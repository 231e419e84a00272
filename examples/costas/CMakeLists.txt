enable_language(C)
nqueens_add_table(costas7 TABLE "nqueens::solutions<7, nqueens::rooks, costas{}>" HEADER costas.hpp
                  FOR example_costas)
add_executable(example_costas main.c)
target_link_libraries(example_costas PRIVATE costas7)

if(NQUEENS_BUILD_TESTS)
  add_test(NAME example.costas COMMAND example_costas)
  set_tests_properties(example.costas PROPERTIES PASS_REGULAR_EXPRESSION " number 91 of 200\n$")
endif()
