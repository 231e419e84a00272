#pragma once

#define VERSION 1
