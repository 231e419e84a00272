// expect: whose result can be copied
#include <cstddef>
#include <cstdint>

#include <nqueens/tabulate.hpp>

struct token {
    constexpr token() = default;
    constexpr token(token&&) = default;
};

constexpr token entry(std::size_t) { return {}; }

const auto& table = nqueens::tabulate<4, entry>;
