#include "options.hpp"

#include <charconv>
#include <map>
#include <regex.h>
#include <span>
#include <system_error>
#include <vector>

#include <CLI/CLI.hpp>

#include <nqueens/search.hpp>

#include "built_in.hpp"
#include "messages.hpp"

namespace cli {
namespace {

constexpr const char* examples = R"(

Examples:
  nqueens 8                                  all 92 boards
  nqueens 12 --count --fundamental           how many, up to symmetry
  nqueens 24 --limit 1 --format columns      the first solution
  nqueens 5000 --one --format columns        a solution by formula
  nqueens --board puzzle.txt                 the completions of a puzzle
  nqueens --regions level.txt                a level of the Queens game
  nqueens --board p.txt --count --limit 2    1 if the puzzle is unique
  nqueens 11 --rule toroidal --format json   diagonals that wrap round
  nqueens 14 --format c --name q14 -o q14.c  a table for a C program
  nqueens 6 --format svg -o boards.svg       a picture

Exit status: 0, even with no solution; 1 if writing fails; 2 for bad input.
)";

/// Decimal digits only. CLI11's own conversion would read 010 as eight and accept 0x8.
std::optional<std::uint64_t> to_number(const std::string& text) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

std::size_t to_size(const std::string& text, bool one) {
    const auto size = to_number(text);
    if (!size || (one ? *size < 1 || *size > 1'000'000 : nqueens::validate(*size).has_value())) {
        throw usage_error(
            "N must be a whole number from 1 to 32, or with --one to 1,000,000, not '" + text +
            "'");
    }
    return static_cast<std::size_t>(*size);
}

std::uint64_t to_limit(const std::string& text) {
    if (const auto limit = to_number(text)) return *limit;
    throw usage_error("--limit must be a whole number from 0 to 2^64 - 1, not '" + text + "'");
}

format to_format(const std::string& text) {
    const std::map<std::string, format> formats{
        {"boards", format::boards}, {"json", format::json}, {"columns", format::columns},
        {"svg", format::svg},       {"c", format::c},       {"h", format::h},
        {"bin", format::bin}};
    if (const auto found = formats.find(text); found != formats.end()) return found->second;
    throw usage_error("--format must be boards, json, columns, svg, c, h or bin, not '" + text +
                      "'");
}

/// POSIX regular expressions, because <regex> is slow to compile.
bool matches(const std::string& text, const std::string& pattern) {
    regex_t compiled;
    if (regcomp(&compiled, ("^(" + pattern + ")$").c_str(), REG_EXTENDED | REG_NOSUB) != 0) {
        throw std::runtime_error("cannot check --name");
    }
    const bool found = regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
    regfree(&compiled);
    return found;
}

void check_name(const std::string& name) {
    if (!matches(name, "[A-Za-z_][A-Za-z0-9_]*")) {
        throw usage_error("--name must be an identifier, such as q12, not '" + name + "'");
    }
    if (matches(name, built_in::reserved_names)) {
        throw usage_error("--name '" + name +
                          "' is reserved by C, C++ or the C library: choose another, such as q12");
    }
    if (matches(name, built_in::doubtful_names)) {
        say("some C libraries or compilers use the name '" + name + "': choose another --name");
    }
}

void add_rule(options& chosen, const std::string& rule) {
    if (rule == "toroidal") {
        chosen.toroidal = true;
    } else if (rule == "superqueens") {
        chosen.superqueens = true;
    } else {
        throw usage_error("--rule must be toroidal or superqueens, not '" + rule + "'");
    }
}

/// --one is a formula and no search, so it has nothing to narrow, count or tabulate.
void check_one(const CLI::App& app, const options& chosen) {
    for (const std::string flag :
         {"--board", "--regions", "--rule", "--fundamental", "--limit", "--count", "--name"}) {
        if (app.count(flag) != 0) {
            throw usage_error("--one cannot go with " + flag + ": it prints one fixed solution");
        }
    }
    if (!chosen.size) throw usage_error("--one needs a board size, from 1 to 1,000,000");
    if (chosen.form == format::columns) return;
    if (chosen.form != format::boards && chosen.form != format::json) {
        throw usage_error("--one cannot go with --format " + app["--format"]->results().back() +
                          ": use boards, json or columns");
    }
    if (*chosen.size > 10'000) {
        throw usage_error("--one draws boards and json up to N = 10,000: use --format columns");
    }
}

/// An empty shell variable leaves `--output=` or a bare `-o`, and CLI11 would then take the next
/// flag for the value.
void check_values_present(const CLI::App& app, std::span<const char* const> arguments) {
    const auto option_in = [&app](const std::string& word) {
        return word.starts_with('-') ? app.get_option_no_throw(word.substr(0, word.find('=')))
                                     : nullptr;
    };
    for (std::size_t at = 1; at < arguments.size(); ++at) {
        const std::string word = arguments[at];
        const CLI::Option* const option = option_in(word);
        if (option == nullptr || option->get_items_expected_max() == 0) continue;

        const std::size_t equals = word.find('=');
        const bool missing = equals == std::string::npos
                                 ? at + 1 == arguments.size() || option_in(arguments[at + 1])
                                 : equals + 1 == word.size();
        if (missing) throw usage_error(word.substr(0, equals) + " needs a value; see --help");
    }
}

}  // namespace

std::optional<options> parse_options(int argc, const char* const* argv, std::string& answer) {
    options chosen;
    std::optional<std::string> size;
    bool count = false;

    CLI::App app("Lists the ways to put N queens on an N x N board so that none attacks another.",
                 "nqueens");
    app.set_version_flag("--version", std::string("nqueens ") + built_in::version);
    const auto add = [&app](const char* name, const char* value, const char* help, auto take) {
        return app.add_option_function<std::string>(name, take, help)->type_name(value);
    };
    using text = const std::string&;

    add("N", "", "The board size, from 1 to 32", [&](text n) { size = n; });
    add("--board", "FILE", "Complete the board in FILE; - is standard input",
        [&](text file) { chosen.board_file = file; });
    add("--regions", "FILE", "Solve the Queens game level in FILE, or -",
        [&](text file) { chosen.regions_file = file; });
    std::vector<std::string> rules;
    app.add_option("--rule", rules, "toroidal or superqueens; may repeat")
        ->type_name("RULE")
        ->allow_extra_args(false);
    app.add_flag("--fundamental", chosen.fundamental, "Keep one solution of each symmetry class");
    app.add_flag("--one", chosen.one, "Print one solution by formula, for N up to 1,000,000");
    add("--limit", "K", "Stop after K solutions", [&](text k) { chosen.limit = to_limit(k); });
    app.add_flag("--count", count, "Print only the number of solutions");
    add("--format", "FORMAT", "boards (default), json, columns, svg, c, h or bin",
        [&](text form) { chosen.form = to_format(form); });
    add("--name", "NAME", "The table's name for c and h (default: solutions)",
        [&](text name) { chosen.name = name; });
    add("-o,--output", "FILE", "Write to FILE, replacing it only when complete",
        [&](text file) { chosen.output_file = file; });

    check_values_present(app, {argv, static_cast<std::size_t>(argc)});
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        answer = app.help();
        answer.erase(answer.find_last_not_of('\n') + 1);
        answer += examples;  // as a footer, newer versions of CLI11 would reflow them
        return std::nullopt;
    } catch (const CLI::CallForVersion& version) {
        answer = std::string(version.what()) + '\n';
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw usage_error(std::string(error.what()) + "; see --help");
    }

    if (size) chosen.size = to_size(*size, chosen.one);
    if (chosen.one) check_one(app, chosen);
    for (const std::string& rule : rules) add_rule(chosen, rule);
    if (count) chosen.form = format::count;
    if (chosen.form == format::c || chosen.form == format::h) check_name(chosen.name);
    if (chosen.output_file.empty()) throw usage_error("-o needs a file name");
    if (!chosen.size && !chosen.board_file && !chosen.regions_file) {
        throw usage_error(
            "give a board size from 1 to 32, --board FILE or --regions FILE; see --help");
    }
    if (chosen.fundamental && chosen.board_file) {
        throw usage_error("--fundamental cannot go with --board: a board breaks the symmetry");
    }
    if (chosen.fundamental && chosen.regions_file) {
        throw usage_error("--fundamental cannot go with --regions: a level breaks the symmetry");
    }
    if (chosen.output_file.ends_with(".svg") && app.count("--format") == 0) {
        say("writing text to '" + chosen.output_file + "': for a picture, add --format svg");
    }
    return chosen;
}

}  // namespace cli
