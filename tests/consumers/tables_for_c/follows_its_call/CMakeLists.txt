# One table, whose call changes from one configure step to the next. Another directory finds nqueens.
cmake_minimum_required(VERSION 3.20...4.0)
project(edited C CXX)
add_subdirectory(next_door)

nqueens_add_table(t ${CALL})
target_include_directories(t PUBLIC ${FOLDER})
add_executable(print print.c)
target_link_libraries(print PRIVATE t)
