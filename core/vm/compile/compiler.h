// Compiles checked code, which must have no errors, into programs of one machine.
#pragma once

#include "core/check/library.h"
#include "core/vm/execute/vm.h"

namespace cantrip::vm {

/// With errors in the modules, the program is empty.
Program& compileModules(Vm& vm, LibraryPtr library);

/// Checks the script against the modules' library and compiles it. With errors, the program has no entry.
Program& compileScript(Vm& vm, Program& modules, SourcePtr source, ScriptOptions options);

/// Compiles a script that has no errors in another way, the first time that it is asked for.
Program& variantOf(Program& script, Variant variant);
/// Makes the script's runs recorded, or not, as the machine's log keeper chooses.
void chooseRecording(Program& script);

/// Makes one program of a state's conditions and perhaps its update, in which a false condition jumps straight into the
/// next script. Its result is the index of the condition that held, if one did.
class ChainCompiler {
public:
    /// Of a machine's script that has no errors.
    bool canChain(const Program& script);
    Program& compile(std::span<const Link> scripts, bool recorded);

private:
    const CheckedSource& checked(const Program& script);

    std::unordered_map<const Program*, CheckedSource> checked_;
};

} // namespace cantrip::vm
