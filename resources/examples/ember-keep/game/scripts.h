// The game's runtime, and the project's scripts loaded into it. Each script is compiled once, when first asked for.
#pragma once

#include "journal.h"

#include "core/fsm/machine.h"

#include <filesystem>
#include <map>

namespace ember {

class Scripts {
public:
    Scripts(const cantrip::Registry& registry, Journal& journal);

    /// Loads the modules that the folder's cantrip.json enables. False if it, or one of them, has a problem.
    bool open(const std::filesystem::path& folder);
    bool exists(const std::string& file) const;
    /// The file is relative to the project. One that is missing or has errors is a problem, and then runs nothing.
    const cantrip::Script& get(const std::string& file, const cantrip::ScriptOptions& options);
    const cantrip::MachineType& machine(const std::string& file);
    /// A refusal is a problem too.
    template <class T>
    bool expect(const cantrip::Result<T>& result) {
        if (!result) {
            problems_.push_back(result.refusal().text(cantrip::Language::English) + '\n');
        }
        return static_cast<bool>(result);
    }

    cantrip::Runtime& runtime() { return runtime_; }
    /// Every error, warning and failure so far, worded for a designer.
    const std::vector<std::string>& problems() const { return problems_; }
    /// The files that have been asked for, modules and machines aside.
    std::vector<std::string> loaded() const;

private:
    cantrip::RuntimeOptions runtimeOptions(Journal& journal);
    std::filesystem::path pathOf(const std::string& file) const;
    /// Null if it cannot be read.
    cantrip::SourcePtr read(const std::string& file);
    void report(const cantrip::Diagnostics& diagnostics);

    std::filesystem::path folder_;
    std::vector<std::string> problems_;
    cantrip::Runtime runtime_;
    std::map<std::string, cantrip::Script> scripts_;
    std::map<std::string, cantrip::MachineType> machines_;
};

} // namespace ember
