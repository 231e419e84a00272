// Turns a stream of solutions into the text or bytes of one format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <nqueens/placement.hpp>

#include "options.hpp"
#include "puzzle.hpp"

namespace cli {

class formatter {
public:
    formatter(format form, std::string name, const puzzle& task);

    /// What to write for one more solution. The text is valid until the next call.
    std::string_view add(const nqueens::any_placement& queens);

    /// What to write after the last.
    [[nodiscard]] std::string finish() const;

    [[nodiscard]] std::uint64_t count() const { return count_; }

private:
    /// Replaces @name@ and the like, as CMake does in cmake/table.h.in.
    [[nodiscard]] std::string fill_in(std::string code) const;

    format form_;
    std::string name_;
    puzzle task_;
    std::uint64_t count_ = 0;
    std::string text_;
    std::vector<nqueens::any_placement> sheet_;  // a picture's size depends on the count
};

}  // namespace cli
