// Compiles checked code, which must have no errors, into programs of one machine.
#pragma once

#include "core/check/library.h"
#include "core/vm/execute/vm.h"

namespace cantrip::vm {

/// With errors in the modules, the program is empty.
Program& compileModules(Vm& vm, LibraryPtr library);

/// Checks the script against the modules' library and compiles it. With errors, the program has no entry.
/// `withInstance` keeps the script's variables in a table that comes after the common parameters.
Program& compileScript(Vm& vm, Program& modules, SourcePtr source, ScriptOptions options, bool withInstance);

} // namespace cantrip::vm
