// The game's runtime, and the bundle of scripts that `cantrip export` made for it.
#pragma once

#include "journal.h"

#include "core/bundle/loaded_bundle.h"

#include <filesystem>
#include <set>

namespace ember {

class Scripts {
public:
    Scripts(const cantrip::Registry& registry, Journal& journal);

    /// False if the bundle cannot be read, or does not fit this game's methods.
    bool open(const std::filesystem::path& bundleFile);
    /// Null if there is none.
    const cantrip::Script* find(const std::string& file);
    /// One that is missing is a problem, and then runs nothing.
    const cantrip::Script& cell(const std::string& table, const std::string& key, const std::string& column);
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
    std::vector<std::string> takeProblems() { return std::exchange(problems_, {}); }
    /// How many different scripts have been asked for, modules and machines aside.
    std::size_t usedCount() const { return used_.size(); }

private:
    cantrip::RuntimeOptions runtimeOptions(Journal& journal);
    const cantrip::Script* use(const cantrip::Script* script);

    std::vector<std::string> problems_;
    cantrip::Runtime runtime_;
    std::optional<cantrip::LoadedBundle> bundle_;
    std::set<const cantrip::Script*> used_;
    cantrip::Script noScript_;
    cantrip::MachineType noMachine_{runtime_};
};

} // namespace ember
