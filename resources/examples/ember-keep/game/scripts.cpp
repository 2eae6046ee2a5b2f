#include "scripts.h"

#include "core/json/json.h"

#include <fstream>

namespace ember {
namespace {

constexpr cantrip::Language language = cantrip::Language::English;

std::vector<std::string> enabledModules(const cantrip::Json& project) {
    std::vector<std::string> files;
    if (const cantrip::Json* modules = project.find("modules")) {
        for (const cantrip::Json& module : modules->items) {
            const cantrip::Json* file = module.find("file");
            const cantrip::Json* enabled = module.find("enabled");
            if (file != nullptr && (enabled == nullptr || enabled->isTrue())) {
                files.push_back(file->text);
            }
        }
    }
    return files;
}

} // namespace

Scripts::Scripts(const cantrip::Registry& registry, Journal& journal) : runtime_(registry, runtimeOptions(journal)) {}

cantrip::RuntimeOptions Scripts::runtimeOptions(Journal& journal) {
    return {
        .print = [&journal](std::string_view line) { journal.write(line); },
        .report = [this](const cantrip::Failure& failure) { problems_.push_back(render(failure, language)); },
    };
}

bool Scripts::open(const std::filesystem::path& folder) {
    folder_ = folder;
    const cantrip::SourcePtr projectFile = read("cantrip.json");
    if (!projectFile) {
        return false;
    }
    cantrip::Diagnostics mistakes;
    const std::optional<cantrip::Json> project = parseJson(projectFile, mistakes);
    report(mistakes);
    if (!project) {
        return false;
    }
    std::vector<cantrip::SourcePtr> modules;
    for (const std::string& file : enabledModules(*project)) {
        if (!modules.emplace_back(read(file))) {
            return false;
        }
    }
    mistakes = runtime_.setModules(modules);
    report(mistakes);
    return !hasErrors(mistakes);
}

bool Scripts::exists(const std::string& file) const {
    std::error_code absent;
    return scripts_.contains(file) || std::filesystem::is_regular_file(pathOf(file), absent);
}

const cantrip::Script& Scripts::get(const std::string& file, const cantrip::ScriptOptions& options) {
    const auto [entry, isNew] = scripts_.try_emplace(file);
    if (const cantrip::SourcePtr source = isNew ? read(file) : nullptr) {
        entry->second = runtime_.load(source, options);
        report(entry->second.diagnostics());
    }
    return entry->second;
}

const cantrip::MachineType& Scripts::machine(const std::string& file) {
    auto found = machines_.find(file);
    if (found == machines_.end()) {
        const cantrip::MachineLoader load = [this](const std::string& document) { return read(document); };
        const cantrip::SourcePtr source = read(file);
        found =
            machines_
                .emplace(file, source ? cantrip::MachineType(runtime_, source, load) : cantrip::MachineType(runtime_))
                .first;
        report(found->second.diagnostics());
    }
    return found->second;
}

std::vector<std::string> Scripts::loaded() const {
    std::vector<std::string> files;
    for (const auto& [file, script] : scripts_) {
        files.push_back(file);
    }
    return files;
}

std::filesystem::path Scripts::pathOf(const std::string& file) const {
    // As UTF-8 on every platform, for scripts with Chinese names.
    return folder_ / std::u8string(file.begin(), file.end());
}

cantrip::SourcePtr Scripts::read(const std::string& file) {
    std::error_code absent;
    std::ifstream in;
    if (std::filesystem::is_regular_file(pathOf(file), absent)) {
        in.open(pathOf(file), std::ios::binary);
    }
    if (!in.is_open()) {
        problems_.push_back(file + " cannot be read.\n");
        return nullptr;
    }
    return cantrip::makeSource(file, {std::istreambuf_iterator<char>(in), {}});
}

void Scripts::report(const cantrip::Diagnostics& diagnostics) {
    for (const cantrip::Diagnostic& diagnostic : diagnostics) {
        problems_.push_back(render(diagnostic, language));
    }
}

} // namespace ember
