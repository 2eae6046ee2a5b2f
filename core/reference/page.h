// A method's page as plain text in parts, which the studio and the site each dress in their own way.
#pragma once

#include "core/assist/signature.h"
#include "core/refactor/usages.h"

namespace cantrip {

struct PagePart {
    enum class Kind : std::uint8_t { Heading, Signature, Code, Text, Remark, Warning, Use };

    Kind kind = Kind::Text;
    StyledText text;
    /// For `Use`, whose text is the line that it is in.
    Usage use;
};

struct ReferencePage {
    std::string name;
    /// Joined by commas.
    std::string otherNames;
    std::vector<PagePart> parts;
};

/// With null uses, they are not known yet and the page leaves them out.
ReferencePage pageOf(const Method& method, const Catalogue& catalogue, const MethodUses* uses, Language language);

} // namespace cantrip
