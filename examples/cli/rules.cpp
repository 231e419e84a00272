#include "rules.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "messages.hpp"

namespace cli {
namespace {

std::optional<nqueens::conflict> first_in_one_region(const nqueens::layout& board,
                                                     const nqueens::regions& level) {
    std::vector<std::optional<nqueens::square>> queen_of(level.size());
    for (std::size_t at = 0; at < board.size() * board.size(); ++at) {
        const nqueens::square here{.row = at / board.size(), .column = at % board.size()};
        if (board.at(here.row, here.column) != nqueens::cell::queen) continue;
        auto& other = queen_of[level.at(here)];
        if (other) return nqueens::conflict{.first = *other, .second = here};
        other = here;
    }
    return std::nullopt;
}

}  // namespace

void report_conflict(const options& chosen, const puzzle& task) {
    const auto name = [](nqueens::square at) {
        // `"(" + ...` draws a false -Wrestrict from GCC 12.
        return std::string("(").append(std::to_string(at.row) + ", " + std::to_string(at.column) +
                                       ")");
    };
    const auto report = [&](std::optional<nqueens::conflict> pair, const std::string& fault) {
        if (!pair) return;
        say("the queens at " + name(pair->first) + " and " + name(pair->second) + ' ' + fault +
            "; squares are (row, column), from 0 at the top left");
    };
    const auto report_attack = [&](auto... rules) {
        report(first_conflict(task.board, rules...), "attack each other");
    };
    if (task.level) {
        with_rules(chosen, report_attack, nqueens::rooks, nqueens::no_touching);
        report(first_in_one_region(task.board, *task.level), "share a region");
    } else {
        with_rules(chosen, report_attack);
    }
}

}  // namespace cli
