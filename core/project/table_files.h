// Tables on disk. Excel may have one open at any time: reading always works, and saving then refuses.
#pragma once

#include "core/project/files.h"
#include "core/tables/workbook.h"

namespace cantrip {

/// Gives `known`, which may be null and must have no edits, if the file still holds its bytes. `name` is for messages.
Result<WorkbookPtr> readTableFile(const Path& file, const std::string& name, const TableOptions& options = {},
                                  const WorkbookPtr& known = nullptr);

/// Why it must not be written now: Excel, WPS or LibreOffice has left its mark beside it. The code is "open-elsewhere".
std::optional<Refusal> openElsewhere(const Path& file, const std::string& name);

/// Refuses if it is open elsewhere, or with the code "changed" if the file is no longer the one that was read.
Result<> checkUnchanged(const Path& file, const std::string& name, const Workbook& workbook);

/// Writes the edits as safely as `writeFile`, if the file is unchanged. Gives the workbook as it now is on disk.
Result<WorkbookPtr> saveTableFile(const Path& file, const std::string& name, const Workbook& edited);
/// The same for the bytes that are to take the place of `before`.
Result<WorkbookPtr> replaceTableFile(const Path& file, const std::string& name, const Workbook& before,
                                     Result<std::string> bytes);

} // namespace cantrip
