// The nqueens command: picks a source of solutions, and sends them through a format to an output.
#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <system_error>

#include <nqueens/core.hpp>
#include <nqueens/dispatch.hpp>

#include "board_file.hpp"
#include "formats.hpp"
#include "messages.hpp"
#include "options.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace cli {
namespace {

/// n = 17 is 1.6 GB as bytes, and each size after it is about seven times as large.
constexpr std::size_t largest_whole_export = 17;

/// Calls `use` with the rules that --rule chose. They differ in type, hence the callback.
template <class Function>
auto with_rules(const options& chosen, const Function& use) {
    if (chosen.toroidal && chosen.superqueens) return use(nqueens::toroidal, nqueens::superqueens);
    if (chosen.toroidal) return use(nqueens::toroidal);
    if (chosen.superqueens) return use(nqueens::superqueens);
    return use();
}

nqueens::layout puzzle_of(const options& chosen) {
    if (!chosen.board_file) return nqueens::layout(chosen.size.value_or(0));
    const nqueens::layout puzzle = read_board(*chosen.board_file);
    if (chosen.size && *chosen.size != puzzle.size()) {
        throw usage_error("N is " + std::to_string(*chosen.size) + " but the board has " +
                          std::to_string(puzzle.size()) + " rows: leave N out");
    }
    return puzzle;
}

void report_conflict(const options& chosen, const nqueens::layout& puzzle) {
    const auto pair =
        with_rules(chosen, [&](auto... rules) { return first_conflict(puzzle, rules...); });
    if (!pair) return;
    const auto name = [](nqueens::square at) {
        return "(" + std::to_string(at.row) + ", " + std::to_string(at.column) + ")";
    };
    say("the queens at " + name(pair->first) + " and " + name(pair->second) +
        " attack each other; squares are (row, column), from 0 at the top left");
}

void write_solutions(const options& chosen, const nqueens::layout& puzzle, formatter& text,
                     output& out) {
    progress meter(text, out);
    const auto write_all = [&](const auto& solutions) {
        for (const nqueens::any_placement queens : solutions) {
            if (chosen.fundamental && nqueens::canonical(queens) != queens) continue;
            const std::string_view bytes = text.add(queens);
            if (out.is_terminal() && !bytes.empty()) meter.erase();
            out.write(bytes);
            if (text.count() == chosen.limit) return;
        }
    };

    const auto table = nqueens::try_lookup(puzzle.size());
    if (table && !chosen.board_file && !chosen.toroidal && !chosen.superqueens) {
        write_all(*table);
    } else {
        with_rules(chosen, [&](auto... rules) {
            write_all(nqueens::search(puzzle.size(), puzzle, rules..., progress::watcher{&meter}));
        });
    }
}

void run(const options& chosen) {
    const nqueens::layout puzzle = puzzle_of(chosen);
    const bool exports =
        chosen.form == format::c || chosen.form == format::h || chosen.form == format::bin;
    if (exports && puzzle.size() > largest_whole_export && !chosen.limit) {
        throw usage_error("an export past n = 17 can fill a disk: add --limit K");
    }

    output out(chosen.output_file);
    if (chosen.form == format::bin && out.is_terminal()) {
        throw usage_error("bin is not written to a terminal: use -o FILE or a pipe");
    }
    report_conflict(chosen, puzzle);

    formatter text(chosen.form, chosen.name, puzzle);
    const bool wants_some = chosen.limit != 0U;
    if (wants_some) write_solutions(chosen, puzzle, text, out);
    out.write(text.finish());
    out.finish();
    if (wants_some && text.count() == 0 && chosen.form != format::count) {
        say("there is no solution");
    }
}

}  // namespace
}  // namespace cli

int main(int argc, char** argv) {
    try {
        std::string answer;
        if (const auto chosen = cli::parse_options(argc, argv, answer)) {
            cli::run(*chosen);
        } else {
            cli::output out("-");
            out.write(answer);
            out.finish();
        }
        return 0;
    } catch (const cli::usage_error& error) {
        cli::say(error.what());
        return 2;
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::broken_pipe) return 0;  // the reader has enough, as `head`
        cli::say(error.what());
        return 1;
    } catch (const std::exception& error) {
        cli::say(error.what());
        return 1;
    }
}
