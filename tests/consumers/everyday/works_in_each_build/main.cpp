// Compares each kind of table with the same values, worked out at run time.
#include <cstddef>
#include <cstdio>

#include <nqueens/core.hpp>
#include <nqueens/dispatch.hpp>

#include "entries.hpp"

namespace {

int faults = 0;

void check(const char* table, bool is_right) {
    if (!is_right) std::printf("%s is wrong\n", table);
    faults += is_right ? 0 : 1;
}

bool operator==(const note& left, const note& right) {
    return left.letter == right.letter && left.pitch == right.pitch;
}

/// The pointer is volatile, so even an optimised program must hold the table.
template <class Table, class Function>
bool holds(const Table& table, std::size_t count, Function entry) {
    const Table* const volatile stored = &table;
    bool right = stored->size() == count;
    for (std::size_t at = 0; right && at != count; ++at) right = (*stored)[at] == entry(at);
    return right;
}

/// A slice has one entry up to 1,024 entries, and several above that.
template <auto Function>
bool tabulates() {
    return holds(nqueens::tabulate<9, Function>, 9, Function) &&
           holds(nqueens::tabulate<1025, Function>, 1025, Function);
}

template <class Table, class Found>
bool lists(const Table& table, std::size_t count, const Found& found) {
    auto next = found.begin();
    return holds(table, count, [&next](std::size_t) { return nqueens::any_placement(*next++); });
}

}  // namespace

int main() {
    using namespace nqueens;
    check("solutions", lists(solutions<8>, 92, search(8)));
    check("packed", lists(packed<8>, 92, search(8)));
    check("lookup", lists(lookup(7), 40, search(7)));
    check("fundamental", lists(fundamental<6>, 1, search(6)));
    check("with a rule", lists(solutions<8, given(0, 0)>, 4, search(8, given(0, 0))));
    check("first_solution", *first_solution<8> == *search(8).begin());

    check("numbers", tabulates<eighth>());
    check("enums", tabulates<suit_at>());
    check("enums of bool", tabulates<lamp_at>());
    check("structs", tabulates<note_at>());
    check("rows", tabulates<row_at>());
    check("pointers", tabulates<tail_at>());
    check("table_of",
          holds(table_of<sevens>, 158, [](std::size_t at) { return static_cast<int>(7 * at); }));
    return faults;
}
