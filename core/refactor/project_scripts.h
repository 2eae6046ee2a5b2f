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

/// The whole text of each document that holds scripts, in the order of their names.
std::vector<SourcePtr> scriptDocuments(const Project& project);
/// Null if it is no document that holds scripts.
SourcePtr documentText(const Project& project, const std::string& document);
/// Whether some of its scripts may be missing, because the file cannot be read or understood.
bool hidesScripts(const Project& project, const std::string& document);

std::vector<SourcePtr> scriptsIn(const Project& project, const std::string& document);
/// In the same order. The project must outlive them.
std::vector<CheckedSource> checkedScriptsIn(const Project& project, const std::string& document);
/// Of the documents whose scripts `wanted` accepts any of; only those are checked.
void visitScripts(const Project& project, const std::function<bool(const Source&)>& wanted,
                  const std::function<void(const CheckedSource&)>& visit, StopSignal stop);

/// The document's text once its scripts, by the `part` of their ids, have these texts. Nothing else in it changes.
std::string withScripts(const Project& project, const std::string& document,
                        const std::map<std::string, std::string>& texts);

} // namespace cantrip
