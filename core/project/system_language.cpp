#include "core/project/system_language.h"

#include <unicode/locid.h>

namespace cantrip {

Language systemLanguage() {
    return std::string_view(icu::Locale::getDefault().getLanguage()) == "zh" ? Language::Chinese : Language::English;
}

} // namespace cantrip
