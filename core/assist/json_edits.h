// Edits of a JSON list or object that leave the rest of its text, and so its layout, alone.
#pragma once

#include "core/assist/text_edit.h"
#include "core/json/json.h"

namespace cantrip {

/// Puts the item last, on a line of its own if the one before it is. `text` is what the container was read from.
TextEdit appendingTo(const Json& container, const std::string& item, std::string_view text);
/// Takes one of the container's items out, with its comma.
TextEdit erasingFrom(const Json& container, const Json& item);

} // namespace cantrip
