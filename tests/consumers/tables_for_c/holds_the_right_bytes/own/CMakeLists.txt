# Tables of the user's own. They are made in a subfolder, and used from the one above.
nqueens_add_table(corner TABLE "solutions<8, given(0, 0)>")
nqueens_add_table(drawn TABLE [[nqueens::solutions<4, nqueens::layout("..Q.", "....", "....", "#...")>]])
nqueens_add_table(no_rows TABLE nqueens::solutions<2>)
nqueens_add_table(no_values TABLE "std::array<short, 0>{}")
nqueens_add_table(square TABLE nqueens::table_of<square> HEADER own.hpp)
nqueens_add_table(edited TABLE edited HEADER own.hpp)
nqueens_add_table(halves TABLE "tabulate<3, half>" HEADER own.hpp)
nqueens_add_table(cube TABLE "std::array<std::array<std::array<double, 3>, 2>, 1>{{{{{1, 2, 3}, {4, 5, 6.5}}}}}")
nqueens_add_table(mine TABLE "tabulate<2>" HEADER parts/own_tabulate.hpp)

# None of this text means anything to CMake, or to the shell.
nqueens_add_table(text TABLE [=[[] {
    constexpr char text[] = "a;b\"$<0:c>${d}@name@#]'\\"; // ends here: [
    std::array<unsigned char, sizeof text - 1> bytes{};
    for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = static_cast<unsigned char>(text[at]);
    return bytes;
}() // and here]=])

foreach(type int8 int16 uint32 int64 uint64)
  nqueens_add_table(${type}s TABLE "extremes<std::${type}_t>" HEADER "${CMAKE_CURRENT_SOURCE_DIR}/parts/extremes.hpp")
endforeach()

# The table's target is the one that compiles, and takes a header that the build makes.
add_custom_command(OUTPUT made.hpp COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/parts/extremes.hpp" made.hpp)
nqueens_add_table(made TABLE "extremes<TYPE>[0]" HEADER "${CMAKE_CURRENT_BINARY_DIR}/made.hpp")
target_compile_definitions(made PRIVATE "TYPE=long long")
