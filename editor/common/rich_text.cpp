#include "editor/common/rich_text.h"

#include "editor/common/strings.h"

#include <QLabel>

namespace cantrip {

QString htmlText(const QString& text) {
    return "<span style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</span>";
}

QString htmlText(const QString& text, const QColor& color) {
    return QString("<span style='white-space:pre-wrap;color:%1'>%2</span>").arg(color.name(), text.toHtmlEscaped());
}

QString htmlCode(const StyledText& code, const Theme& theme) {
    QString html = QString("<span style=\"font-family:'%1'\">").arg(theme.codeFont().family());
    for (const Span& span : code.spans) {
        const std::string_view part = std::string_view(code.text).substr(span.range.begin, span.range.size());
        html += htmlText(toQt(part), theme.color(span.style));
    }
    return html + "</span>";
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QString(role));
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

} // namespace cantrip
