#include "editor/debugger/listed_runs.h"

#include "core/debug/describe.h"
#include "core/debug/link_server.h"
#include "editor/common/strings.h"

namespace cantrip {
namespace {

constexpr std::size_t longestResult = 40;

ListedFilePtr listGame(const LinkedGame& game, const std::vector<ListedFilePtr>& before) {
    ListedGame result;
    // The filter looks for its words after the last slash.
    result.file.document = '\n' + std::to_string(game.id) + '/' + game.name;
    result.name = toQt(game.name);
    result.isAttached = game.isAttached;
    std::unordered_map<const RecordedRun*, const ListedRun*> known;
    for (const ListedFilePtr& old : before) {
        if (old->file.document != result.file.document) {
            continue;
        }
        if (asGame(*old)->isAttached == game.isAttached &&
            std::ranges::equal(old->runs, *game.runs, {}, &ListedRun::run, &LinkedRun::run)) {
            return old;
        }
        for (const ListedRun& each : old->runs) {
            known[each.run.get()] = &each;
        }
    }
    for (const LinkedRun& each : *game.runs) {
        result.runs.push_back(known.contains(each.run.get()) ? *known[each.run.get()] : listedRun(each.run));
    }
    return std::make_shared<const ListedGame>(std::move(result));
}

} // namespace

ListedRun listedRun(const RecordedRunPtr& run) {
    const bool isContinued = run->gap() != nullptr && run->gap()->text == gap_reasons::continued;
    ListedRun listed{run, run->outcome(), run->gap() != nullptr && !isContinued, std::nullopt, isContinued};
    if (const Value* value = run->result(); value != nullptr && run->failures.empty()) {
        listed.result = "→ " + toQt(describe(*value, longestResult));
    }
    return listed;
}

const ListedGame* asGame(const ListedFile& file) {
    return file.file.path.empty() ? static_cast<const ListedGame*>(&file) : nullptr;
}

std::vector<ListedFilePtr> listGames(const std::vector<LinkedGame>& games, const std::vector<ListedFilePtr>& before) {
    std::vector<ListedFilePtr> listed;
    for (const LinkedGame& game : games) {
        if (!game.runs->empty()) {
            listed.insert(listed.begin(), listGame(game, before));
        }
    }
    return listed;
}

} // namespace cantrip
