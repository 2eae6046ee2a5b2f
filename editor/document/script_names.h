// What the studio calls a script and where it shows it, whichever kind of document holds it.
#pragma once

#include "core/project/project.h"
#include "editor/common/presentation.h"

namespace cantrip {

/// As opposed to a file, a machine's script or a column's default.
bool isCell(const SourceId& id);

/// By its name. An old .xls counts, so that whoever opens one is told what to do about it.
bool looksLikeTable(std::string_view document);

/// Without folders: "fireball.pseudo", "guard.fsm.json[Patrol.update]" or "Skill/101/OnCast".
QString shortLabelOf(const SourceId& id);

/// For a place in a column's default, the same in the project file's text. Any other stays as it is.
Place placedInProjectFile(const Place& place, const Project& project);

} // namespace cantrip
