# Adds a target at the end of our CMakeLists.txt, so that it gets the flags of our own programs.
# -Weverything would also warn of nullptr, and of the missing prototype.
file(WRITE "${CMAKE_BINARY_DIR}/probe.cpp" "void* probe(int unused) { return nullptr; }\n")
cmake_language(DEFER CALL add_library probe OBJECT "${CMAKE_BINARY_DIR}/probe.cpp")
