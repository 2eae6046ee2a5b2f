// What object scripts and the stage add to the headings of functions: the form in braces, overrides of operations,
// and imports.
#pragma once

#include "core/check/check.h"
#include "core/check/layers.h"

namespace cantrip {

/// Whether the function is written as `Function:{…}` or `OverrideFunction:{…}`.
bool isFunctionForm(const SyntaxTree& tree, NodeId function);
/// "vector" for "Vector3", and so for the other names that Unity has for our types. Else the name itself.
std::string_view usualTypeName(std::string_view name);

/// Gives an override all the operation's parameters, under the names that it wrote for them.
Diagnostics claimParameters(Function& function, const Method& operation, const Catalogue& catalogue);

/// For an object script in a library: lets others import its functions, and forgets the mistakes outside those.
void offerFunctions(CheckedSource& checked, const CheckedCode& code, Layers& layers);
/// Puts what the script imports on top of the layers. Mistakes and names go to `checked`.
void importFunctions(CheckedSource& checked, Layers& layers);

} // namespace cantrip
