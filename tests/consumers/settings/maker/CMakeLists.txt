# Another directory, which is read after the tables are made. Its headers come late, so that a
# compile that does not wait for them fails.
foreach(file made awaited)
  add_custom_command(OUTPUT ${file}.hpp COMMAND "${CMAKE_COMMAND}" -E sleep 0.3
                     COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/made.hpp" ${file}.hpp)
  add_custom_target(${file}_header DEPENDS ${file}.hpp)
endforeach()
add_dependencies(elsewhere made_header)
add_dependencies(all_set awaited_header)

# Only this directory can see an imported target.
add_library(maths INTERFACE IMPORTED)
target_compile_definitions(maths INTERFACE LINKED=3)
target_compile_options(maths INTERFACE -flto)
target_link_libraries(q4 PRIVATE "$<BUILD_INTERFACE:maths>")
target_link_libraries(all_set PRIVATE "$<BUILD_INTERFACE:maths>")
