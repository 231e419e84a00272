// The labels of ranks and files: numbers or letters that count up or down along a side.
#pragma once

#include <cstddef>
#include <string_view>

#include <nqueens/detail/parse/cells.hpp>
#include <nqueens/detail/parse/characters.hpp>
#include <nqueens/detail/parse/line.hpp>

namespace nqueens::detail::parse {

inline constexpr int no_label = -9;

/// Numbers, capitals and small letters each count up in a range of their own. "8:" and "**8**"
/// are 8, and "aa" follows "z".
constexpr int label_in(const token& word) {
    if (word.length > 6) return no_label;
    std::string_view text = word.text();
    while (text.starts_with('*')) text.remove_prefix(1);
    while (text.ends_with('*') || text.ends_with(':') || text.ends_with('.')) text.remove_suffix(1);
    if (text.empty() || text.size() > 2) return no_label;

    const auto within = [&](char low, char high) {
        return text.front() >= low && text.front() <= high && text.back() >= low &&
               text.back() <= high;
    };
    const bool two = text.size() == 2;
    if (within('0', '9')) return (two ? 10 * (text.front() - '0') : 0) + text.back() - '0';
    for (const char a : std::string_view("aA")) {
        if (within(a, static_cast<char>(a + 25)) && (!two || text.front() == a)) {
            return 10 * a + (two ? 26 : 0) + text.back() - a;
        }
    }
    return no_label;
}

constexpr bool is_label(const token& word) { return label_in(word) != no_label; }

/// Follows the words along one side of a board, to see if they count up or down.
class label_run {
public:
    constexpr void add(const token& word) {
        const int label = label_in(word);
        if (count_ == 1) step_ = label < last_ ? -1 : 1;
        due_ = count_ == 0 ? label : due_ + step_;
        const bool in_step = label != no_label && (label == due_ || label == last_ + step_);
        if (!in_step && break_ == no_index) break_ = word.at;
        in_step_ += in_step ? 1 : 0;
        no_squares_ += label != no_label && !only(word.made_of, kind::square) ? 1U : 0U;
        last_ = label;
        ++count_;
    }

    /// "0" and "1" alone are squares.
    [[nodiscard]] constexpr bool holds() const {
        return count_ > 1 && break_ == no_index && no_squares_ != 0;
    }
    [[nodiscard]] constexpr bool was_meant() const {
        return holds() || (count_ > 2 && in_step_ * 2 > count_ && no_squares_ * 2 >= count_);
    }
    [[nodiscard]] constexpr std::size_t first_break() const {
        return was_meant() ? break_ : no_index;
    }
    [[nodiscard]] constexpr std::size_t count() const { return count_; }

private:
    std::size_t count_ = 0;
    std::size_t in_step_ = 0;
    std::size_t no_squares_ = 0;
    std::size_t break_ = no_index;
    int last_ = no_label;
    int due_ = no_label;
    int step_ = 1;
};

/// How many columns a line such as "a b c d" or "0123" labels, or 0 for any other line.
constexpr std::size_t labelled_columns(const line& words) {
    if (only(words.made_of, kind::square)) return 0;
    const line cells = plain_cells(words);
    label_run labels;
    for (std::size_t index = 0; index < cells.count; ++index) {
        const token& cell = cells.tokens[index];
        const bool corner = cell.made_of == kind::blank && (index == 0 || index + 1 == cells.count);
        if (!corner) labels.add(cell);
        if (labels.count() == 3 && !labels.holds()) return 0;
    }
    return labels.holds() ? labels.count() : 0;
}

/// Squares with a label at one end or both, above a line that has the same.
constexpr bool is_labelled_row(const line& words, const line& below) {
    if (words.count < 2 || below.count < 2 || labelled_columns(words) != 0) return false;
    const bool left = is_label(words.tokens[0]) && is_label(below.tokens[0]);
    const bool right =
        is_label(words.last()) && is_label(below.last()) && (words.count > 2 || !left);
    const bool alike = words.count + 1 >= below.count && below.count + 1 >= words.count;
    return (left || right) && alike && words.length > 2 &&
           is_squares(words, {.left_labels = left, .right_labels = right});
}

}  // namespace nqueens::detail::parse
