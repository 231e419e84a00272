# One row. This folder is added once for each.
cmake_language(EVAL CODE "${row_DIRECTORY}")
set(binary "${CMAKE_CURRENT_BINARY_DIR}")
file(CONFIGURE OUTPUT value.hpp CONTENT "#include \"@here@/probe.h\"\n" @ONLY)
set(ordinary ordinary.cpp)
set(linkage [[extern "C"]])
if(row_AS_C)
  set(ordinary ordinary.c)
  set(linkage "")
  set(type TYPE long TYPE_HEADER "${here}/probe.h")
endif()
file(CONFIGURE OUTPUT ${ordinary} @ONLY
     CONTENT "#include \"value.hpp\"\n@linkage@ const long @name@_ordinary = @value@;\n")

add_library(${name}_ordinary STATIC "${binary}/${ordinary}")
nqueens_add_table(${name} TABLE "std::array<long, 1>{${value}}" HEADER "${binary}/value.hpp" ${type})
foreach(t ${name} ${name}_ordinary)
  cmake_language(EVAL CODE "${row_TARGET}")
endforeach()
