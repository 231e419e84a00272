#include "svg.hpp"

#include <array>
#include <sstream>
#include <vector>

namespace cli {
namespace {

constexpr std::size_t square = 20;  // the shapes below are drawn to this size
constexpr std::size_t margin = 8;

constexpr const char* shapes = R"svg(<pattern id="squares" width="40" height="40"
 patternUnits="userSpaceOnUse"><path d="M0 0h40v40H0z" fill="#f2e8d5"/>
<path d="M20 0h20v20H20zM0 20h20v20H0z" fill="#c9b08a"/></pattern>
<g id="crown"><path d="M5 14 3 6l4.3 4L10 4l2.7 6L17 6l-2 8zM5 15h10v2H5z"/>
<circle cx="3.2" cy="5.6" r="1.3"/><circle cx="10" cy="3.8" r="1.3"/>
<circle cx="16.8" cy="5.6" r="1.3"/></g>
<use id="queen" xlink:href="#crown" fill="#1c1c22"/>
<g id="given"><path d="M0 0h20v20H0z" fill="#1f62b8"/><use xlink:href="#crown" fill="#fff"/></g>
<g id="blocked"><path d="M0 0h20v20H0z" fill="#77777d"/>
<path d="m6 6 8 8m0-8-8 8" stroke="#e4e4e8" stroke-width="1.6"/></g>
)svg";

/// Pale enough for a dark queen. The first ones, which every level uses, differ the most.
constexpr std::array<const char*, 32> tints{
    "9fc5f8", "ffc98f", "b5e0a2", "c9b1ec", "ff9f8f", "f6ec8c", "93dbd6", "f7b6d8",
    "dfdfe3", "c9b79c", "d0e56e", "8fa8e8", "e59be0", "7fcb9b", "f2b347", "cdeffa",
    "d98f9c", "a9b9b0", "ffe3d1", "72c3e6", "b4bb6f", "ebdcff", "e0a27a", "c9f7d9",
    "ab9fc4", "e3cf6f", "8fb8c4", "ff9fc0", "8fe07f", "fff8dc", "c4a3a3", "7ff0d0"};

/// `inset` shrinks the shape, to leave a region's tint and outline in sight.
void draw(std::ostream& out, const char* shape, std::size_t row, std::size_t column, bool inset) {
    const std::size_t x = column * square;
    const std::size_t y = row * square;
    out << "<use xlink:href=\"#" << shape;
    if (inset) {
        out << "\" transform=\"translate(" << x + 2 << ".5 " << y + 2 << ".5) scale(.75)\"/>";
    } else {
        out << "\" x=\"" << x << "\" y=\"" << y << "\"/>";
    }
}

/// A tint for each region. Thin lines part the squares and thick ones the regions, so the picture
/// also reads in grey.
void draw_regions(std::ostream& out, const nqueens::regions& level) {
    std::vector<std::ostringstream> areas(level.size());
    std::ostringstream thin;
    std::ostringstream thick;
    for (std::size_t row = 0; row < level.size(); ++row) {
        for (std::size_t column = 0; column < level.size(); ++column) {
            const std::size_t region = level.at(row, column);
            const std::string corner =
                'M' + std::to_string(column * square) + ' ' + std::to_string(row * square);
            areas[region] << corner << "h20v20h-20z";
            if (row != 0) (level.at(row - 1, column) == region ? thin : thick) << corner << "h20";
            if (column == 0) continue;
            (level.at(row, column - 1) == region ? thin : thick) << corner << "v20";
        }
    }
    const std::size_t side = level.size() * square;
    thick << "M0 0h" << side << 'v' << side << "H0z";

    for (std::size_t region = 0; region < level.size(); ++region) {
        out << "\n<path d=\"" << areas[region].str() << "\" fill=\"#" << tints[region] << "\"/>";
    }
    out << "\n<g fill=\"none\" stroke=\"#1c1c22\">\n<path d=\"" << thin.str()
        << R"(" stroke-width=".5" opacity=".3"/>)" << "\n<path d=\"" << thick.str()
        << R"(" stroke-width="1.6" stroke-linecap="square"/></g>)";
}

/// Outlines cannot show that separate patches are one region, so each such patch gets its number.
void number_patches(std::ostream& out, const nqueens::regions& level) {
    const std::size_t n = level.size();
    std::vector<bool> seen(n * n);
    const auto flood = [&](auto self, std::size_t row, std::size_t column, std::size_t region) {
        if (row >= n || column >= n || seen[row * n + column]) return;
        if (level.at(row, column) != region) return;
        seen[row * n + column] = true;
        self(self, row - 1, column, region);
        self(self, row + 1, column, region);
        self(self, row, column - 1, region);
        self(self, row, column + 1, region);
    };
    std::vector<std::vector<std::size_t>> patches(n);  // of each region, by their first squares
    for (std::size_t at = 0; at < n * n; ++at) {
        if (seen[at]) continue;
        const std::size_t region = level.at(at / n, at % n);
        patches[region].push_back(at);
        flood(flood, at / n, at % n, region);
    }
    for (std::size_t region = 0; region < n; ++region) {
        if (patches[region].size() == 1) continue;
        for (const std::size_t at : patches[region]) {
            out << "\n<text x=\"" << at % n * square + 1 << ".5\" y=\"" << at / n * square + 5
                << R"(" font-family="sans-serif" font-size="4.8">)" << region + 1 << "</text>";
        }
    }
}

/// What all boards have in common.
void define_board(std::ostream& out, const puzzle& task) {
    const std::size_t n = task.board.size();
    out << R"(<g id="board">)";
    if (task.level) {
        draw_regions(out, *task.level);
    } else {
        out << "<rect width=\"" << n * square << "\" height=\"" << n * square
            << R"svg(" fill="url(#squares)" stroke="#8a7550" stroke-width="1.5"/>)svg";
    }
    for (std::size_t row = 0; row < n; ++row) {
        for (std::size_t column = 0; column < n; ++column) {
            const nqueens::cell content = task.board.at(row, column);
            if (content == nqueens::cell::open) continue;
            draw(out, content == nqueens::cell::queen ? "given" : "blocked", row, column,
                 task.level.has_value());
        }
    }
    if (task.level) number_patches(out, *task.level);
    out << "</g>\n";
}

}  // namespace

std::string draw_sheet(const puzzle& task, std::span<const nqueens::any_placement> solutions) {
    const std::size_t n = task.board.size();
    std::size_t across = 1;
    while (across * across < solutions.size()) ++across;
    const std::size_t down = solutions.empty() ? 1 : (solutions.size() + across - 1) / across;
    const std::size_t pitch = (n * square) + (2 * margin);

    std::ostringstream out;
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
        << " width=\"" << across * pitch << "\" height=\"" << down * pitch << "\" viewBox=\"0 0 "
        << across * pitch << ' ' << down * pitch << "\" role=\"img\">\n<title>" << n
        << "-queens solutions: " << solutions.size() << "</title>\n<defs>\n"
        << shapes;
    define_board(out, task);
    out << "</defs>\n";

    for (std::size_t at = 0; at < solutions.size(); ++at) {
        out << "<g transform=\"translate(" << (at % across * pitch) + margin << ' '
            << (at / across * pitch) + margin << ")\"><use xlink:href=\"#board\"/>";
        for (std::size_t row = 0; row < n; ++row) {
            const std::size_t column = solutions[at][row];
            if (task.board.at(row, column) == nqueens::cell::queen) continue;
            draw(out, "queen", row, column, task.level.has_value());
        }
        out << "</g>\n";
    }
    out << "</svg>\n";
    return out.str();
}

}  // namespace cli
