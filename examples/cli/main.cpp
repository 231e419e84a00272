// The nqueens command: picks a source of solutions, and sends them through a format to an output.
#include <csignal>
#include <cstddef>
#include <exception>
#include <string>
#include <system_error>

#include <nqueens/core.hpp>
#include <nqueens/dispatch.hpp>

#include "formats.hpp"
#include "messages.hpp"
#include "one.hpp"
#include "options.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "puzzle.hpp"
#include "rules.hpp"

namespace cli {
namespace {

void write_solutions(const options& chosen, const puzzle& task, formatter& text, output& out) {
    const std::size_t n = task.board.size();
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
    const auto search = [&](const auto&... rules) {
        write_all(nqueens::search(n, task.board, rules..., progress::watcher{&meter}));
    };

    if (task.level) {
        with_rules(chosen, search, nqueens::rooks, nqueens::no_touching, *task.level);
    } else if (const auto table = nqueens::try_lookup(n); table && !has_rules(chosen)) {
        write_all(*table);
    } else {
        with_rules(chosen, search);
    }
}

/// Queens at n = 17 are 1.6 GB as bytes, and each size after it is about seven times as large. A
/// level's size says little: one of 13 rows may have one solution or 800 million. So it is counted.
void check_export_is_small(options chosen, const puzzle& task, output& out) {
    if (!task.level) {
        if (task.board.size() <= 17) return;
        throw usage_error("an export past n = 17 can fill a disk: add --limit K");
    }
    chosen.limit = 1'000'001;
    formatter counter(format::count, chosen.name, task);
    write_solutions(chosen, task, counter, out);
    if (counter.count() == chosen.limit) {
        throw usage_error("an export of over 1,000,000 solutions can fill a disk: add --limit K");
    }
}

/// The library counts an open board much faster than it lists one, but shows no progress. None is
/// missed where there is no terminal, or up to n = 14, which takes under a second.
bool suits_plain_count(const options& chosen) {
    if (chosen.form != format::count || chosen.fundamental || chosen.limit) return false;
    return !has_rules(chosen) && (*chosen.size <= 14 || !progress::can_show());
}

void run_one(const options& chosen) {
    output out(chosen.output_file);
    const bool found = write_one(*chosen.size, chosen.form, out);
    out.finish();
    if (!found) say("there is no solution");
}

void run_search(const options& chosen) {
    const puzzle task = read_puzzle(chosen);
    output out(chosen.output_file);
    if (chosen.form == format::bin && out.is_terminal()) {
        throw usage_error("bin is not written to a terminal: use -o FILE or a pipe");
    }
    const bool exports =
        chosen.form == format::c || chosen.form == format::h || chosen.form == format::bin;
    if (exports && !chosen.limit) check_export_is_small(chosen, task, out);
    report_conflict(chosen, task);

    if (suits_plain_count(chosen)) {
        out.write(std::to_string(nqueens::count_solutions(*chosen.size)) + '\n');
        out.finish();
        return;
    }

    formatter text(chosen.form, chosen.name, task);
    const bool wants_some = chosen.limit != 0U;
    if (wants_some) write_solutions(chosen, task, text, out);
    out.write(text.finish());
    out.finish();
    if (wants_some && text.count() == 0 && chosen.form != format::count) {
        say("there is no solution");
    }
}

}  // namespace
}  // namespace cli

int main(int argc, char** argv) {
    // Both would kill the process. Ignored, they become errors of the write that caused them.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));

    try {
        std::string answer;
        if (const auto chosen = cli::parse_options(argc, argv, answer)) {
            chosen->one ? cli::run_one(*chosen) : cli::run_search(*chosen);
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
