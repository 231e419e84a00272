#include "one.hpp"

#include <string>

#include <nqueens/construct.hpp>

namespace cli {

bool write_one(std::size_t n, format form, output& out) {
    const auto queens = nqueens::construct_solution(n);
    const bool json = form == format::json;
    if (queens.empty()) {
        if (json) out.write("[]\n");
        return false;
    }

    const char* between_rows = form == format::columns ? " " : "\n";
    if (json) between_rows = "\",\"";

    if (json) out.write("[[\"");
    for (std::size_t row = 0; row < n; ++row) {
        if (row != 0) out.write(between_rows);
        out.write(form == format::columns ? std::to_string(queens[row])
                                          : std::string(n, '.').replace(queens[row], 1, 1, 'Q'));
    }
    out.write(json ? "\"]]\n" : "\n");
    return true;
}

}  // namespace cli
