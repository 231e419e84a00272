#include "svg.hpp"

#include <sstream>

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

void draw(std::ostream& out, const char* shape, std::size_t row, std::size_t column) {
    out << "<use xlink:href=\"#" << shape << "\" x=\"" << column * square << "\" y=\""
        << row * square << "\"/>";
}

/// What all boards have in common.
void define_board(std::ostream& out, const nqueens::layout& puzzle) {
    const std::size_t side = puzzle.size() * square;
    out << R"(<g id="board"><rect width=")" << side << "\" height=\"" << side
        << R"svg(" fill="url(#squares)" stroke="#8a7550" stroke-width="1.5"/>)svg";
    for (std::size_t row = 0; row < puzzle.size(); ++row) {
        for (std::size_t column = 0; column < puzzle.size(); ++column) {
            const nqueens::cell content = puzzle.at(row, column);
            if (content == nqueens::cell::queen) draw(out, "given", row, column);
            if (content == nqueens::cell::blocked) draw(out, "blocked", row, column);
        }
    }
    out << "</g>\n";
}

}  // namespace

std::string draw_sheet(const nqueens::layout& puzzle,
                       std::span<const nqueens::any_placement> solutions) {
    const std::size_t n = puzzle.size();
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
    define_board(out, puzzle);
    out << "</defs>\n";

    for (std::size_t at = 0; at < solutions.size(); ++at) {
        out << "<g transform=\"translate(" << (at % across * pitch) + margin << ' '
            << (at / across * pitch) + margin << ")\"><use xlink:href=\"#board\"/>";
        for (std::size_t row = 0; row < n; ++row) {
            const std::size_t column = solutions[at][row];
            if (puzzle.at(row, column) != nqueens::cell::queen) draw(out, "queen", row, column);
        }
        out << "</g>\n";
    }
    out << "</svg>\n";
    return out.str();
}

}  // namespace cli
