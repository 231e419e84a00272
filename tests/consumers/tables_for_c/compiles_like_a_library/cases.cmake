# These rows are built on each generator and CMake, with GCC.

# Folders, and their order
row(folder_of_directory 1 K DIRECTORY [[include_directories(${here}/board)]]
    TARGET [[target_include_directories(${t} PRIVATE ${here}/vendor)]])
row(folder_before 2 K DIRECTORY [[include_directories(${here}/board)]]
    TARGET [[target_include_directories(${t} BEFORE PRIVATE ${here}/vendor)]])
row(folder_then_link 1 K TARGET [[linked(${t} target_include_directories INTERFACE ${here}/vendor)
                                  target_include_directories(${t} PRIVATE ${here}/board)]])
row(folder_then_flag 1 K DIRECTORY [[string(APPEND CMAKE_CXX_FLAGS " '-I${here}/vendor'")]]
    TARGET [[target_include_directories(${t} PRIVATE ${here}/board)]])
row(system_folder_last 1 K DIRECTORY [[include_directories(SYSTEM ${here}/vendor)]]
    TARGET [[linked(${t} target_include_directories INTERFACE ${here}/board)]])
row(imported_folder_is_quiet 3 K LATER [[
  add_library(${t}::sdk INTERFACE IMPORTED)
  target_include_directories(${t}::sdk INTERFACE ${here}/vendor)
  target_link_libraries(${t} PRIVATE ${t}::sdk)
  target_compile_options(${t} PRIVATE -Wall -Werror -DNEEDS=<sloppy.h>)]])

# Definitions and options
row(defined_everywhere 15 "A + B + C + D"
    DIRECTORY [[add_compile_definitions(A=1)
                string(APPEND CMAKE_CXX_FLAGS " -DB=2")]]
    TARGET [[linked(${t} target_compile_definitions INTERFACE C=4)]]
    LATER [[target_compile_definitions(${t} PRIVATE D=8)]])
row(options_in_order 7 "A + B + K"
    DIRECTORY [[add_compile_options(-DA=9 -DB=9)]]
    TARGET [[target_compile_options(${t} PRIVATE -UA -DA=2 "SHELL:-include '${here}/board/config.h'")
             linked(${t} target_compile_options INTERFACE -UB -DB=4)]])
row(old_flags_property 5 K TARGET [[set_target_properties(${t} PROPERTIES COMPILE_FLAGS -DK=5)]])
row(own_property 6 K TARGET [[
  linked(${t} target_compile_definitions INTERFACE K=$<TARGET_PROPERTY:GAIN> $<$<NOT:$<BOOL:$<TARGET_PROPERTY:GAIN>>>:SPOIL>)
  set_target_properties(${t} PROPERTIES GAIN 6)]])
row(own_type 1 K TARGET [[
  linked(${t} target_compile_definitions INTERFACE $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,STATIC_LIBRARY>,K=1,SPOIL>)]])
row(own_property_of_directory 1 K
    DIRECTORY [[add_compile_options(-Werror)
                add_compile_definitions(WHO=$<TARGET_PROPERTY:NAME> $<IF:$<BOOL:$<TARGET_PROPERTY:FINE>>,K=1,SPOIL>)]]
    TARGET [[set_target_properties(${t} PROPERTIES FINE ON)]])
row(only_for_cxx 1 K TARGET [[linked(${t} target_compile_options INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-DK=1>)]])
row(per_configuration "$<IF:$<CONFIG:Debug>,5,10>" "A + B"
    DIRECTORY [[string(APPEND CMAKE_CXX_FLAGS_DEBUG " -DA=1")
                string(APPEND CMAKE_CXX_FLAGS_RELEASE " -DA=2")]]
    TARGET [[target_compile_definitions(${t} PRIVATE B=$<IF:$<CONFIG:Debug>,4,8>)]])
row(position_independent 2 __PIC__ TARGET [[
  set_target_properties(${t} PROPERTIES POSITION_INDEPENDENT_CODE ON COMPILE_FLAGS -fno-pie)
  target_compile_options(${t} PRIVATE -fPIC)]])
row(position_independent_by_property 1 "IS(__PIC__) - IS(__PIE__)"
    TARGET [[set_target_properties(${t} PROPERTIES POSITION_INDEPENDENT_CODE ON)]])
row(for_size "$<CONFIG:Debug>" "IS(__OPTIMIZE_SIZE__)"
    DIRECTORY [[foreach(language C CXX)
                  string(APPEND CMAKE_${language}_FLAGS_DEBUG " -Os")
                  string(APPEND CMAKE_${language}_FLAGS_RELEASE " -Os")
                endforeach()]]
    TARGET [[linked(${t} target_compile_options INTERFACE "$<$<CONFIG:Release>:SHELL:-O2 -g>" -Wa,-O2)]])

# The standard
set(later_than_20 "__cplusplus > 202002L")
row(standard_of_directory 2 "(${later_than_20}) + __STRICT_ANSI__"
    DIRECTORY [[set(CMAKE_CXX_STANDARD 23)
                set(CMAKE_CXX_EXTENSIONS OFF)]])
row(standard_of_link 1 "${later_than_20}" TARGET [[linked(${t} target_compile_features INTERFACE cxx_std_23)]])
row(standard_of_flags 1 "${later_than_20}" DIRECTORY [[string(APPEND CMAKE_CXX_FLAGS " -std=c++2b")]])
row(standard_of_options 1 "${later_than_20}" LATER [[target_compile_options(${t} PRIVATE -std=c++2b)]])
row(standard_of_another_compiler 0 K TARGET [[target_compile_options(${t} PRIVATE $<$<CXX_COMPILER_ID:XL>:-std=c++2b>)]])
row(older_standard 0 K DIRECTORY [[string(APPEND CMAKE_CXX_FLAGS " -std=c++2b")
                                   add_compile_options(-std=c++14)]])

# Files
row(precompiled 1 K TARGET [[linked(${t} target_precompile_headers INTERFACE <iostream> ${here}/board/config.h)]])
row(generated_source 1 K TARGET [[
  generate(${t}.csv)
  target_sources(${t} PRIVATE ${binary}/${t}.csv)
  target_compile_definitions(${t} PRIVATE NEEDS="${binary}/${t}.csv")]])
row(generated_and_only_included 1 K TARGET [[
  generate(${t}.cc)
  target_sources(${t} PRIVATE ${t}.cc)
  set_property(SOURCE ${t}.cc PROPERTY HEADER_FILE_ONLY ON)
  target_compile_definitions(${t} PRIVATE NEEDS="${binary}/${t}.cc")]])
row(generated_elsewhere 1 K LATER [[
  generate(${t}.def)
  add_custom_target(${t}_made DEPENDS ${t}.def)
  linked(${t} add_dependencies ${t}_made)
  target_compile_definitions(${t} PRIVATE NEEDS="${CMAKE_CURRENT_BINARY_DIR}/${t}.def")]])
row(namesake 0 K TARGET [[file(CONFIGURE OUTPUT sdk/${t}.cpp CONTENT "")
                          linked(${t} target_sources INTERFACE ${binary}/sdk/${t}.cpp)]])

# Where the reference is C
set(unsigned_char "((char)-1 > 0)")
row(c_flags 8 "K + ${unsigned_char}" AS_C
    DIRECTORY [[string(APPEND CMAKE_C_FLAGS " -D K=7 -funsigned-char -mgeneral-regs-only")
                string(APPEND CMAKE_CXX_FLAGS " -DK=1 -Werror")]])
row(c_flags_in_a_generated_file 8 "K + ${unsigned_char}" AS_C LATER [[
  generate(${t}.rsp flags.rsp)
  add_custom_target(${t}_made DEPENDS ${t}.rsp)
  linked(${t} target_compile_options INTERFACE $<$<COMPILE_LANGUAGE:C>:@${CMAKE_CURRENT_BINARY_DIR}/${t}.rsp>)
  add_dependencies(${t}_linked ${t}_made)]])
row(c_group_of_link 8 "K + ${unsigned_char}" AS_C TARGET [[
  linked(${t} target_compile_options INTERFACE "$<$<COMPILE_LANGUAGE:C>:SHELL:-D K=7 -funsigned-char>"
                                               "$<$<CONFIG:Other>:SHELL:-DSPOIL -fsigned-char>")]])
row(c_definitions_with_quotes 102 "K + sizeof(TEXT) + LETTER" AS_C LATER [[
  target_compile_definitions(${t} PRIVATE "$<$<COMPILE_LANGUAGE:C>:NEEDS=\"config.h\";TEXT=\"a,b\";LETTER='a'>")
  target_include_directories(${t} PRIVATE ${here}/board)]])
row(c_per_configuration "$<IF:$<CONFIG:Debug>,1,2>" K AS_C
    DIRECTORY [[string(APPEND CMAKE_C_FLAGS_DEBUG " -DK=1")
                string(APPEND CMAKE_C_FLAGS_RELEASE " -DK=2")]])
row(c_flag_that_changes "${CHANGING}" K AS_C DIRECTORY [[string(APPEND CMAKE_C_FLAGS " -DK=${CHANGING}")]])
row(c_spellings 127 "A + B + C + D + E + F(16) + K" AS_C
    DIRECTORY [[string(APPEND CMAKE_C_FLAGS " -Wp,-UA,-DA=1,-DB=2 -DA=99 -Xpreprocessor -DC=4 --define-macro D=8"
                                            " -DE=32 '-DF(x)=x' -DK=64 -DSPOIL -U SPOIL")
                string(APPEND CMAKE_CXX_FLAGS " -Wp,-DE=99")]])
row(c_text 22 "SEP + sizeof(TEXT) + sizeof(LIST)" AS_C
    DIRECTORY [=[foreach(language C CXX)
                   string(APPEND CMAKE_${language}_FLAGS [[ "-DSEP='\t'"]])
                 endforeach()
                 string(APPEND CMAKE_C_FLAGS [[ '-DLIST="],; "' '-DTEXT="a\\ ;[\"b"']])]=])
row(c_options_in_order 7 "A + B + K" AS_C TARGET [[
  target_compile_options(${t} PRIVATE "$<$<COMPILE_LANGUAGE:C>:SHELL:-DA=9 -DB=9;-UA;-DA=1;SHELL:-UB -DB=2>"
                                      "$<$<COMPILE_LANGUAGE:C>:-DK=4;SHELL:-DSPOIL -DK=4;-USPOIL;-DK=4>")]])
row(c_imported_elsewhere 7 K AS_C LATER [[
  add_library(${t}::sdk INTERFACE IMPORTED)
  target_compile_options(${t}::sdk INTERFACE "$<$<COMPILE_LANGUAGE:C>:SHELL:-D K=7>")
  target_link_libraries(${t} PRIVATE ${t}::sdk)]])
row(c_forced_headers 7 "A + K + sizeof(struct once)" AS_C
    DIRECTORY [[file(CONFIGURE OUTPUT a.h CONTENT "#define A 2\nnot C or C++")
                file(CONFIGURE OUTPUT unguarded.h CONTENT "struct once { char bytes[4]; };")
                add_compile_options("SHELL:-include '${CMAKE_CURRENT_BINARY_DIR}/unguarded.h'")
                string(APPEND CMAKE_C_FLAGS " '--imacros=${CMAKE_CURRENT_BINARY_DIR}/a.h'"
                                            " -iquote '${here}/board' -include config.h")]])
row(c_forced_in_order 1 K AS_C
    DIRECTORY [[file(CONFIGURE OUTPUT default.h CONTENT "#ifndef K\n#define K 9\n#endif\n")
                file(CONFIGURE OUTPUT first.h CONTENT "#ifndef K\n#define K 1\n#endif\n")
                string(APPEND CMAKE_C_FLAGS " -include '${CMAKE_CURRENT_BINARY_DIR}/first.h'")
                add_compile_options("SHELL:-include '${CMAKE_CURRENT_BINARY_DIR}/default.h'")]])
if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.26)
  row(c_leading_d 7 K AS_C DIRECTORY [[add_compile_definitions($<$<COMPILE_LANGUAGE:C>:-DK=7>)]])
endif()

# Where the reference is the program
row(for_its_settings "$<IF:$<CONFIG:Debug>,63,79>" "A + B + C + D + E + K" FOR [[
  add_compile_definitions(A=$<TARGET_PROPERTY:GAIN>)
  set_target_properties(${t} PROPERTIES GAIN 2 COMPILE_FLAGS -DB=4)
  linked(${t} target_compile_options INTERFACE -DC=8 "SHELL:-include config.h")
  target_include_directories(${t} PRIVATE ${here}/board)
  foreach(language C CXX)
    string(APPEND CMAKE_${language}_FLAGS " -DD=32")
    string(APPEND CMAKE_${language}_FLAGS_DEBUG " -DE=16")
    string(APPEND CMAKE_${language}_FLAGS_RELEASE " -DE=32")
  endforeach()]])
row(for_its_generated_header 1 K FOR [[
  generate(${t}.inc)
  add_custom_target(${t}_made DEPENDS ${t}.inc)
  linked(${t} target_compile_options INTERFACE "SHELL:-imacros '${CMAKE_CURRENT_BINARY_DIR}/${t}.inc'")
  add_dependencies(${t}_linked ${t}_made)]])
