#include "scripts.h"

#include <fstream>

namespace ember {
namespace {

constexpr cantrip::Language language = cantrip::Language::English;

} // namespace

Scripts::Scripts(const cantrip::Registry& registry, Journal& journal) : runtime_(registry, runtimeOptions(journal)) {}

cantrip::RuntimeOptions Scripts::runtimeOptions(Journal& journal) {
    return {
        .print = [&journal](std::string_view line) { journal.write(line); },
        .report = [this](const cantrip::Failure& failure) { problems_.push_back(render(failure, language)); },
    };
}

bool Scripts::open(const std::filesystem::path& bundleFile) {
    std::error_code absent;
    std::ifstream in;
    if (std::filesystem::is_regular_file(bundleFile, absent)) {
        in.open(bundleFile, std::ios::binary);
    }
    cantrip::Result<cantrip::Bundle> bundle = cantrip::readBundle(std::string(std::istreambuf_iterator<char>(in), {}));
    if (!expect(bundle)) {
        return false;
    }
    const cantrip::Diagnostics errors = bundle_.emplace(runtime_, std::move(*bundle)).compileAll();
    for (const cantrip::Diagnostic& error : errors) {
        problems_.push_back(render(error, language));
    }
    return errors.empty();
}

const cantrip::Script* Scripts::use(const cantrip::Script* script) {
    return script != nullptr ? *used_.insert(script).first : nullptr;
}

const cantrip::Script* Scripts::find(const std::string& file) {
    return use(bundle_.value().script(file));
}

const cantrip::Script& Scripts::cell(const std::string& table, const std::string& key, const std::string& column) {
    const cantrip::Script* script = use(bundle_.value().cell(table, key, column));
    if (script == nullptr) {
        problems_.push_back("The table " + table + " has no " + column + " for " + key + ".\n");
    }
    return script != nullptr ? *script : noScript_;
}

const cantrip::MachineType& Scripts::machine(const std::string& file) {
    const cantrip::MachineType* type = bundle_.value().machine(file);
    if (type == nullptr) {
        problems_.push_back("There is no machine " + file + ".\n");
    }
    return type != nullptr ? *type : noMachine_;
}

} // namespace ember
