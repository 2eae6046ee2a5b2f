// A method's page as HTML in which all that the catalogue says stays text.
#pragma once

#include "core/reference/page.h"
#include "editor/common/presentation.h"

#include <QCoreApplication>

namespace cantrip {

class MethodPage {
    Q_DECLARE_TR_FUNCTIONS(MethodPage)

public:
    static constexpr const char* favouriteLink = "favourite";
    static constexpr const char* usagesLink = "usages";

    /// Any other link is the index of a part that shows a use.
    static QString html(const ReferencePage& page, bool isFavourite, const Theme& theme);
};

} // namespace cantrip
