// The project's modules on a stage that lacks the game's methods. One that does not check here is set aside, and its
// errors become those of any script that could reach a function that it defines.
#pragma once

#include "core/fsm/machine_check.h"
#include "core/vm/runtime.h"

#include <set>

namespace cantrip::stage {

class Modules {
public:
    Modules(Runtime& runtime, std::vector<SourcePtr> modules) : runtime_(runtime), modules_(std::move(modules)) {}

    /// For the scripts that are loaded from now on.
    void install(std::vector<SourcePtr> imported);
    const std::vector<SourcePtr>& imported() const { return imported_; }
    /// The warnings of those in use, and the errors of any that is too broken to tell what it defines.
    const Diagnostics& problems() const { return problems_; }

    bool anyIsSetAside() const { return !setAside_.empty(); }
    Diagnostics errorsReachedBy(const CheckedSource& script) const;
    /// For an operation that writing a field stands for.
    bool overrides(std::string_view operation) const;

private:
    using Names = std::set<std::string, std::less<>>;

    struct SetAside {
        /// Its functions' and those of what they hide; for an imported script, its own.
        Names names;
        Diagnostics errors;
        bool isImported = false;
    };

    void setAside(const CheckedSource& module);

    Runtime& runtime_;
    std::vector<SourcePtr> modules_;
    std::vector<SourcePtr> imported_;
    std::vector<SetAside> setAside_;
    std::vector<std::string_view> overridden_;
    Diagnostics problems_;
};

} // namespace cantrip::stage
