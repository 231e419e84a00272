// expect: 777
#include <cstddef>

#include <nqueens/tabulate.hpp>

constexpr std::size_t entry(std::size_t at) {
    while (at >= 700 + 77) ++at;
    return at;
}

const auto& table = nqueens::tabulate<1000, entry>;
