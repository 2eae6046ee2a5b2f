// Runs in the form that Runs lists them. A linked game's are listed as a file's would be.
#pragma once

#include "editor/debugger/run_library.h"

namespace cantrip {

struct LinkedGame;

/// Its `file` has a made-up document, and no path.
struct ListedGame : ListedFile {
    QString name;
    bool isAttached = true;
};

ListedRun listedRun(const RecordedRunPtr& run);
/// Null for a real file.
const ListedGame* asGame(const ListedFile& file);
/// Those that have runs, newest first. It looks only into runs that are not in `before`, and keeps a game of which
/// nothing is new.
std::vector<ListedFilePtr> listGames(const std::vector<LinkedGame>& games, const std::vector<ListedFilePtr>& before);

} // namespace cantrip
