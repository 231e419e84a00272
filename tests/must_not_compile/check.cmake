# Passes if SOURCE fails to compile with exactly one error, which says what its "// expect:" does.
# In that, " ... " stands for any text on one line. A line "// errors: 2" asks for two errors.
separate_arguments(flags NATIVE_COMMAND "${FLAGS}")
list(TRANSFORM INCLUDES PREPEND -I)
execute_process(COMMAND "${COMPILER}" ${flags} -std=c++20 -fsyntax-only ${INCLUDES} "${SOURCE}"
                RESULT_VARIABLE status ERROR_VARIABLE log)
file(READ "${SOURCE}" text)
set(wanted 1)
if(text MATCHES "\n// errors: ([0-9]+)")
  set(wanted ${CMAKE_MATCH_1})
endif()
string(REGEX MATCH "^// expect: ([^\n]+)" text "${text}")
set(expect "${CMAKE_MATCH_1}")
string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" pattern "${expect}")
string(REPLACE " \\.\\.\\. " "[^\n]*" pattern "${pattern}")
string(REGEX MATCHALL " error: " errors "${log}")
list(LENGTH errors errors)

if("${expect}" STREQUAL "" OR status EQUAL 0 OR NOT log MATCHES "${pattern}"
   OR NOT errors EQUAL wanted)
  message(FATAL_ERROR "Wanted ${wanted} with '${expect}', and got ${errors}:\n${log}")
endif()
