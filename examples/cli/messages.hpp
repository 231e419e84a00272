// What the command says on standard error.
#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>

namespace cli {

/// A bad argument or a bad board file: exit status 2.
struct usage_error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Always one line, whatever of the user's text it quotes.
inline void say(std::string message) {
    for (char& character : message) {
        if (static_cast<unsigned char>(character) < ' ' || character == '\x7F') character = '?';
    }
    if (!message.starts_with("nqueens: ")) message.insert(0, "nqueens: ");
    message += '\n';
    static_cast<void>(std::fputs(message.c_str(), stderr));
}

}  // namespace cli
