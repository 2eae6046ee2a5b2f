#include "core/project/table_files.h"

#include "core/project/staged_file.h"
#include "core/project/table_messages.h"

namespace cantrip {
namespace {

Refusal naming(const std::string& name, Refusal refusal) {
    refusal.arguments.front() = name;
    return refusal;
}

} // namespace

Result<WorkbookPtr> readTableFile(const Path& file, const std::string& name, const TableOptions& options,
                                  const WorkbookPtr& known) {
    Result<std::string> bytes = readFile(file, maxTableFileBytes);
    if (!bytes) {
        return naming(name, bytes.refusal());
    }
    if (known && known->options() == options && known->bytes() == *bytes) {
        return known;
    }
    return Workbook::read(std::move(*bytes), name, options);
}

std::optional<Refusal> openElsewhere(const Path& file, const std::string& name) {
    std::error_code ignored;
    for (const Path& spelling : {file, std::filesystem::weakly_canonical(file, ignored)}) {
        const std::string own = pathToUtf8(spelling.filename());
        for (const std::string& mark : {"~$" + own, ".~lock." + own + '#'}) {
            if (std::filesystem::exists(spelling.parent_path() / pathFromUtf8(mark), ignored)) {
                return Refusal{&project_messages::openElsewhere, {name, mark}};
            }
        }
    }
    return std::nullopt;
}

Result<> checkUnchanged(const Path& file, const std::string& name, const Workbook& workbook) {
    if (std::optional<Refusal> refusal = openElsewhere(file, name)) {
        return *refusal;
    }
    const Result<std::string> now = readFile(file, maxTableFileBytes);
    if (!now) {
        return naming(name, now.refusal());
    }
    return *now == workbook.bytes() ? Result<>() : Refusal{&project_messages::tableChanged, {name}};
}

Result<WorkbookPtr> saveTableFile(const Path& file, const std::string& name, const Workbook& edited) {
    return replaceTableFile(file, name, edited, edited.patched());
}

Result<WorkbookPtr> replaceTableFile(const Path& file, const std::string& name, const Workbook& before,
                                     Result<std::string> bytes) {
    if (!bytes) {
        return bytes.refusal();
    }
    // What cannot be read back is never written.
    Result<WorkbookPtr> saved = Workbook::read(std::move(*bytes), name, before.options());
    if (!saved) {
        return saved;
    }
    Result<> unchanged = checkUnchanged(file, name, before);
    const auto isStillUnchanged = [&] { return static_cast<bool>(unchanged = checkUnchanged(file, name, before)); };
    const Result<> written = unchanged ? writeFileIf(file, (*saved)->bytes(), isStillUnchanged) : unchanged;
    if (!unchanged) {
        return unchanged.refusal();
    }
    return written ? std::move(saved) : naming(name, written.refusal());
}

} // namespace cantrip
