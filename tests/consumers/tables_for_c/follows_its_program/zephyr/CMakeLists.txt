# Shaped like Zephyr: the SDK makes `app`, and every setting reaches that through one interface target.
cmake_minimum_required(VERSION 3.20)
project(zephyr C CXX)
file(CONFIGURE OUTPUT autoconf.h CONTENT "#define CONFIG_PWM_TOP @TOP@\n" @ONLY)
file(CONFIGURE OUTPUT empty.c CONTENT "")
set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE "sh '${CMAKE_CURRENT_SOURCE_DIR}/cache.sh'")

add_custom_target(compiler)
set_property(TARGET compiler PROPERTY imacros -imacros)
add_library(zephyr_interface INTERFACE)
target_compile_options(zephyr_interface INTERFACE -m32 -Werror $<$<COMPILE_LANGUAGE:C>:-std=c99>
  "SHELL:$<TARGET_PROPERTY:compiler,imacros> '${CMAKE_BINARY_DIR}/autoconf.h'")
set(generated "${CMAKE_BINARY_DIR}/generated")
add_custom_command(OUTPUT "${generated}/offsets.h" COMMAND "${CMAKE_COMMAND}" -E make_directory "${generated}"
                   COMMAND "${CMAKE_COMMAND}" -E sleep 0.3 COMMAND "${CMAKE_COMMAND}" -E touch "${generated}/offsets.h")
add_custom_target(zephyr_generated_headers DEPENDS "${generated}/offsets.h")
target_include_directories(zephyr_interface INTERFACE "${generated}")
add_library(app STATIC "")
target_link_libraries(app PUBLIC zephyr_interface)
add_executable(firmware "${CMAKE_BINARY_DIR}/empty.c")
target_link_libraries(firmware app -m32)

# The user's part.
find_package(nqueens REQUIRED)
target_sources(app PRIVATE ../main.c)
nqueens_add_table(duty TABLE "tabulate<4, duty_at>" HEADER with_sdk.hpp FOR app)
add_dependencies(duty zephyr_generated_headers)
target_link_libraries(app PRIVATE duty)
