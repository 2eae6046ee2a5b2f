// A script that is in view, and the editor that shows it.
#pragma once

#include "core/base/source.h"

namespace cantrip {

class ScriptEditor;

struct ShownScript {
    SourceId id;
    ScriptEditor* editor = nullptr;
};

} // namespace cantrip
