// A project's methods as a static site with search. It is one file that loads nothing, so it works from a disk, a
// share or any server, and all that the project says stays text in it.
#pragma once

#include "core/project/project.h"

namespace cantrip {

std::string siteOf(const Project& project, Language language);
/// Makes the folder if need be, and gives the page's path. It replaces no page that something else wrote.
Result<Path> writeSite(const Project& project, const Path& folder, Language language);

} // namespace cantrip
