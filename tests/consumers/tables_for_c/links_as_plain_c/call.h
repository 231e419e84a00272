#pragma once

typedef int (*call)(float); /* NOLINT(modernize-use-using) */
