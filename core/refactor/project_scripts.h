// Every script of a project, wherever it is stored, and the way back from a script's new text to its document's. Only
// this file knows the kinds of document, so a new kind joins every project-wide tool here.
#pragma once

#include "core/project/project.h"

#include <atomic>
#include <functional>

namespace cantrip {

/// Another thread may set it. Whatever was stopped gives a result that is to be dropped. May be null.
using StopSignal = const std::atomic<bool>*;

inline bool isStopped(StopSignal stop) {
    return stop != nullptr && *stop;
}

using ScriptFilter = std::function<bool(const Source&)>;

/// The documents that hold scripts, or may, in order. The project file is among them for its columns' defaults.
std::vector<std::string> scriptDocuments(const Project& project);
/// Null if it is no document that holds scripts, or is a table.
SourcePtr documentText(const Project& project, const std::string& document);
/// Whether some of its scripts may be missing, because the file cannot be read or understood.
bool hidesScripts(const Project& project, const std::string& document);

/// In the order that people see them: a table's from top to bottom.
std::vector<SourcePtr> scriptsIn(const Project& project, const std::string& document);
/// Checks those that `wanted` accepts, in the same order. A machine's are checked, and visited, all or none. The
/// project must outlive what is visited.
void visitScriptsIn(const Project& project, const std::string& document, const ScriptFilter& wanted,
                    const std::function<void(const CheckedSource&)>& visit, StopSignal stop = nullptr);
void visitScripts(const Project& project, const ScriptFilter& wanted,
                  const std::function<void(const CheckedSource&)>& visit, StopSignal stop);

/// The text of a document other than a table once its scripts, by the `part` of their ids, have these texts. Nothing
/// else in it changes.
std::string withScripts(const Project& project, const std::string& document,
                        const std::map<std::string, std::string>& texts);

} // namespace cantrip
