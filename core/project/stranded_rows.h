// Deleting a header row in Excel moves the first record above `firstDataRow`, where nothing would check or export it.
#pragma once

#include "core/project/project_table.h"

namespace cantrip {

/// The error for the first row among a table's headers that is plainly a record with a script.
std::optional<Diagnostic> findStrandedRecord(const ProjectTable& table, const Library& library);

} // namespace cantrip
