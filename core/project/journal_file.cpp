#include "core/project/journal_file.h"

#include "core/json/json.h"
#include "core/project/project_folder.h"
#include "core/project/saving_messages.h"
#include "core/project/staged_file.h"

#include <chrono>
#include <format>
#include <thread>
#include <utility>

namespace cantrip {
namespace {

constexpr int journalFormat = 1;
constexpr auto longestWait = std::chrono::seconds(10);

std::string textAt(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    return member != nullptr ? member->text : std::string();
}

} // namespace

Path Journal::stagedFile(const Path& target, std::size_t index) const {
    return target.parent_path() / std::format(".cantrip-{}-{}.new", id, index);
}

std::string digestOf(std::string_view bytes) {
    // FNV-1a, since another build must get the same, which std::hash does not promise.
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return std::format("{}-{:016x}", bytes.size(), hash);
}

std::string writeJournal(const Journal& journal) {
    std::string text =
        std::format("{{\n  \"format\": {},\n  \"id\": \"{}\",\n  \"files\": [", journalFormat, journal.id);
    for (const Journal::Entry& entry : journal.files) {
        text += &entry == journal.files.data() ? "\n    " : ",\n    ";
        text += std::format(R"({{"file": {}, "before": "{}", "after": "{}"}})", quoteJson(entry.document), entry.before,
                            entry.after);
    }
    text += "\n  ]";
    if (!journal.from.empty()) {
        text += std::format(",\n  \"from\": {},\n  \"to\": {}", quoteJson(journal.from), quoteJson(journal.to));
    }
    return text + "\n}\n";
}

std::optional<Journal> readJournal(std::string text, bool& isNewer) {
    Diagnostics ignored;
    const Json root = parseJson(makeSource({}, std::move(text)), ignored).value_or(Json());
    const std::int64_t format = root.find("format") != nullptr ? root.find("format")->toInt().value_or(0) : 0;
    isNewer = format > journalFormat;
    Journal journal{textAt(root, "id"), {}, textAt(root, "from"), textAt(root, "to")};
    const Json* files = root.find("files");
    if (format != journalFormat || files == nullptr || journal.id.empty() ||
        journal.id.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    for (const Json& entry : files->items) {
        journal.files.push_back({textAt(entry, "file"), textAt(entry, "before"), textAt(entry, "after")});
    }
    return journal;
}

Result<FileLock> lockJournal(const Path& projectFolder) {
    const Result<Path> folder = makePrivateFolder(projectFolder);
    if (!folder) {
        return folder.refusal();
    }
    const Path file = *folder / "journal.lock";
    const auto deadline = std::chrono::steady_clock::now() + longestWait;
    while (std::chrono::steady_clock::now() < deadline) {
        std::error_code error;
        if (std::optional<FileLock> lock = FileLock::take(file, error)) {
            return *std::move(lock);
        }
        if (error != std::errc::resource_unavailable_try_again) {
            return writeRefusal(file, error);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return Refusal{&saving_messages::otherChange};
}

} // namespace cantrip
