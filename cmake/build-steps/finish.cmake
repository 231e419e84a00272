# The one build step of a table. It copies the compiled OBJECT to each of COPIES. For a TABLE, the
# file ARGUMENTS sets `name`, `type` and `type_header`, and the step also writes the C HEADER.
cmake_policy(VERSION 3.20...3.27)
include("${CMAKE_CURRENT_LIST_DIR}/header.cmake")

# An Arm object notes the CPU that it was compiled for, and the linker gets two cases wrong. It takes
# code for one CPU into a program for another, which then faults. So for code, the C header tests a
# condition that compile/data.hpp left in the object. And it refuses data that any CPU could read. So
# for pure data, the note is removed.
file(STRINGS "${OBJECT}" unsuited REGEX "nqueens_arm_unsuited ")
string(REGEX REPLACE ".*nqueens_arm_unsuited " "" unsuited "${unsuited}")
if(unsuited)
  execute_process(COMMAND "${NM}" --special-syms "${OBJECT}" OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
  if(NOT symbols MATCHES " [$][at][.\n]")  # $a and $t mark instructions
    set(arm_data TRUE)
    set(unsuited "")
  endif()
endif()

if(ARGUMENTS)
  include("${ARGUMENTS}")
  _nqueens_expression_header(text "${OBJECT}" ${name} "${type}" "${type_header}" "${unsuited}")
  file(CONFIGURE OUTPUT "${HEADER}" CONTENT "@text@" @ONLY)
endif()

foreach(copy IN LISTS COPIES)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E copy "${OBJECT}" "${copy}" COMMAND_ERROR_IS_FATAL ANY)
  if(arm_data)  # beside Clang, this may be the host's objcopy, which leaves the file as it was
    execute_process(COMMAND "${OBJCOPY}" --remove-section=.ARM.attributes "${copy}" ERROR_QUIET)
  endif()
endforeach()
