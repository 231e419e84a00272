# A user's project, with one of each kind of thing that the manual shows.
cmake_minimum_required(VERSION 3.20)
project(everyday C CXX)
if(ROUTE STREQUAL "find_package")
  find_package(nqueens REQUIRED)
else()
  add_subdirectory("${FROM}" nqueens)
endif()
add_compile_options(-Wall -Wextra -Werror)

add_executable(in_cxx main.cpp)
target_link_libraries(in_cxx PRIVATE nqueens::nqueens)

nqueens_add_table(q6 SIZE 6)
nqueens_add_table(classes SIZE 6 FUNDAMENTAL)
nqueens_add_table(corner TABLE "solutions<5, given(0, 0)>")
nqueens_add_table(eighths TABLE "tabulate<1030, eighth>" HEADER entries.hpp FOR in_c)
nqueens_add_table(levels TABLE "tabulate<4, level>" HEADER entries.hpp TYPE uint8_t)
nqueens_add_table(notes TABLE "tabulate<4, note_at>" HEADER entries.hpp TYPE "struct note" TYPE_HEADER note.h)
nqueens_add_table(found TABLE "table_of<sevens>" HEADER entries.hpp)
set(tables q6 classes corner eighths levels notes found)

add_executable(in_c main.c check.c)
target_link_libraries(in_c PRIVATE ${tables})

add_library(folded STATIC check.c)
foreach(table IN LISTS tables)
  target_link_libraries(folded PRIVATE $<BUILD_INTERFACE:${table}::objects>)
endforeach()
add_executable(folded_in_c main.c)
target_link_libraries(folded_in_c PRIVATE folded)

install(TARGETS ${tables} folded EXPORT mine PUBLIC_HEADER)
install(EXPORT mine DESTINATION share)
