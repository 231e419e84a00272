#pragma once

struct note {
    char letter;
    int pitch;
};
