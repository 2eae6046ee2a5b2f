// Qt takes any text that looks like HTML for HTML. Whatever comes from a project goes through these, and stays text.
#pragma once

#include "core/assist/signature.h"
#include "editor/common/theme.h"

class QLabel;

namespace cantrip {

/// HTML that shows exactly this text, line breaks included. Also right for a tooltip.
QString htmlText(const QString& text);
QString htmlText(const QString& text, const QColor& color);
/// In the code font and the theme's colours.
QString htmlCode(const StyledText& code, const Theme& theme);

/// A label that never reads its text as HTML. The style sheet knows the roles "title", "heading", "dim" and "error".
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// The same, for text that may take several lines.
QLabel* wrappedLabel(const QString& text = {}, const char* role = "");

} // namespace cantrip
