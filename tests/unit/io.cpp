#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include <nqueens/io.hpp>
#include <nqueens/search.hpp>

#include "support/catch.hpp"

using namespace nqueens;

namespace {

template <class Value>
concept printable = requires(std::ostream& out, const Value& value) { out << value; };

std::string printed(const any_placement& queens) {
    std::ostringstream out;
    out << queens;
    return out.str();
}

}  // namespace

static_assert(printable<any_placement> && !printable<std::vector<int>>);

TEST_CASE("a placement prints as numbers with spaces between") {
    CHECK(printed(*search(4).begin()) == "1 3 0 2");
    CHECK(printed({31, 10}) == "31 10");
    CHECK(printed({0}) == "0");
    CHECK(printed({}).empty());
}
