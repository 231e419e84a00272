#pragma once

#define VERSION 2
