// Parsed once for all the tests of the core. Every file still includes what it needs, and builds without this.
#pragma once

#include "core/base/precompiled.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>
