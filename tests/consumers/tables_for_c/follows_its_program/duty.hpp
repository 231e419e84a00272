// A table that follows the firmware's configuration, and has a default that hides it if it does
// not.
#include <cstddef>

#ifndef CONFIG_PWM_TOP
#define CONFIG_PWM_TOP 255
#endif

static constexpr int duty_at(std::size_t at) { return static_cast<int>(at) * CONFIG_PWM_TOP / 3; }
