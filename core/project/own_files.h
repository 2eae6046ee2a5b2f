// Which files Cantrip may touch on the word of something in `.cantrip/`. That folder may have come with someone else's
// project, so a name found there proves nothing.
#pragma once

#include "core/project/project.h"

namespace cantrip {

/// Whether it lies in the project's folder and in no hidden one. Through a link that leads out, only a script, a
/// machine or a scene does, as in the project's listing. It need not exist.
bool liesInProject(const Path& projectFolder, std::string_view document);
/// That, or the project names it.
bool isOwnFile(const Project& project, std::string_view document);

} // namespace cantrip
