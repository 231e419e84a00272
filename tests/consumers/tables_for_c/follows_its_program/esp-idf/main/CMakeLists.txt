idf_component_register(SRCS ../../main.c)
find_package(nqueens REQUIRED)
nqueens_add_table(duty TABLE "tabulate<4, duty_at>" HEADER ../../duty.hpp FOR ${COMPONENT_LIB})
target_link_libraries(${COMPONENT_LIB} PRIVATE duty)
