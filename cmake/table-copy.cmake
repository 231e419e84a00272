# Copies a table's OBJECT to COPY, for the library.
#
# An Arm object names its CPU, and the linker builds for the greatest one that it sees. If no flag
# of the table chose a CPU, the program's own flags may. The compiler's default must not then count.
cmake_policy(VERSION 3.20...3.27)
get_filename_component(folder "${COPY}" DIRECTORY)
file(READ "${OBJECT}" start LIMIT 20 HEX)

if(start MATCHES "^7f454c46.*(2800|0028)$" AND OBJCOPY AND EXISTS "${folder}/no-cpu")
  execute_process(COMMAND "${OBJCOPY}" --remove-section=.ARM.attributes "${OBJECT}" "${COPY}"
                  COMMAND_ERROR_IS_FATAL ANY)
else()
  execute_process(COMMAND "${CMAKE_COMMAND}" -E copy "${OBJECT}" "${COPY}" COMMAND_ERROR_IS_FATAL ANY)
endif()
