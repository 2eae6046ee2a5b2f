// A variable's type and first value as a designer types them.
#pragma once

#include "core/catalogue/catalogue.h"
#include "core/graph/edits.h"

namespace cantrip {

/// Those worth offering: the language's, the game's, and lists of each.
std::vector<std::string> variableTypeNames(const Catalogue& catalogue);

/// Like `setVariableValue`, but where the type makes the meaning plain, quotes and brackets may be left out.
void enterVariableValue(MachineDraft& draft, MachinePart variable, const std::string& typed);

} // namespace cantrip
