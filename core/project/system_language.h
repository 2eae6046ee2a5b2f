// The language that the user's system is set to.
#pragma once

#include "core/base/text.h"

namespace cantrip {

/// Chinese for any Chinese locale, otherwise English.
Language systemLanguage();

} // namespace cantrip
