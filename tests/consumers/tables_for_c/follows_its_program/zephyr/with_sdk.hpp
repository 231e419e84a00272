#include <offsets.h>

#include "../duty.hpp"
