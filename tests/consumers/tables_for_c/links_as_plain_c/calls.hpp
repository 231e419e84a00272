#pragma once

#include "call.h"

static int answer(float half) { return static_cast<int>(2 * half); }
