// The project's object scripts and machines, each compiled when it is first needed and once for all its carriers.
#pragma once

#include "core/stage/modules.h"
#include "core/stage/thing.h"

#include <map>

namespace cantrip::stage {

/// As an argument of a message, with its line.
std::string firstErrorOf(const Diagnostics& problems);

struct CompiledMachineFile {
    MachineType type;
    Diagnostics problems;
};

class Shelf {
public:
    Shelf(Runtime& runtime, StageFiles files);

    const Modules& modules() const { return modules_; }

    // Each gives null if there is no such file.
    CompiledPtr script(const std::string& document);
    CompiledPtr scriptNamed(std::string_view name);
    const CompiledMachineFile* machine(const std::string& document);

    /// A script in the ordinary syntax, which has no sections.
    CompiledScript compile(const SourcePtr& source) const;
    /// It takes the place of its file's text, unless it has errors.
    CompiledPtr submit(const SourcePtr& source);
    /// Against what it imports now. Null if it then has errors.
    CompiledPtr recompile(const CompiledPtr& script);
    bool isImported(const std::string& document) const;
    /// The object's script with the text added. Fails the running script if that has errors or is too long.
    CompiledPtr withWritten(const Thing& thing, std::string_view text, WrittenTo section);
    /// Between steps.
    void forgetWritten() { written_.clear(); }

private:
    /// Says whether that changed the library.
    bool installImports(const SourcePtr& runningCopy);
    CompiledScript compileObject(const SourcePtr& source) const;

    Runtime& runtime_;
    Modules modules_;
    std::map<std::string, SourcePtr> scriptFiles_;
    std::map<std::string, std::string, std::less<>> documentsByName_;
    std::map<std::string, SourcePtr> machineFiles_;
    std::map<std::string, CompiledPtr> scripts_;
    std::map<std::string, CompiledMachineFile> machines_;
    /// By document and text.
    std::map<std::pair<std::string, std::string>, CompiledPtr> written_;
};

} // namespace cantrip::stage
