// Parsed once for all the tests of the studio. Every file still includes what it needs, and builds without this.
#pragma once

#include "editor/common/precompiled.h"
#include "tests/support/precompiled.h"

#include <QTest>
