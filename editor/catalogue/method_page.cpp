#include "editor/catalogue/method_page.h"

#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

namespace cantrip {
namespace {

QString paragraph(const QString& html, int gapAbove) {
    return QString("<p style='margin:%1px 0 0 0'>").arg(gapAbove) + html + "</p>";
}

QString link(const QString& target, const QString& text, const QColor& color) {
    return "<a href='" + target + "' style='text-decoration:none'>" + htmlText(text, color) + "</a>";
}

QString htmlOf(const PagePart& part, std::size_t index, const Theme& theme) {
    using Kind = PagePart::Kind;
    const QString text = toQt(part.text.text);
    switch (part.kind) {
    case Kind::Heading:
        return paragraph("<small><b>" + htmlText(text.toUpper(), theme.color(Tone::Dim)) + "</b></small>", 14);
    case Kind::Signature:
        return QString("<table width='100%' cellspacing=0 cellpadding=8 bgcolor='%1' "
                       "style='margin-top:8px; margin-bottom:4px'><tr><td>")
                   .arg(theme.color(Tone::Editor).name()) +
               htmlCode(part.text, theme) + "</td></tr></table>";
    case Kind::Code: return paragraph(htmlCode(part.text, theme), 5);
    case Kind::Text: return paragraph(htmlText(text), 4);
    case Kind::Remark: return paragraph(htmlText(text, theme.color(Tone::Dim)), 2);
    case Kind::Warning: return paragraph(htmlText(text, theme.color(Tone::Warning)), 4);
    case Kind::Use: break;
    }
    const QString place = toQt(placeOf(*part.use.source, part.use.range));
    return paragraph(link(QString::number(index), place, theme.color(Tone::Accent)), 7) +
           paragraph(htmlCode(part.text, theme), 1);
}

} // namespace

QString MethodPage::html(const ReferencePage& page, bool isFavourite, const Theme& theme) {
    const QString star =
        link(favouriteLink, isFavourite ? "★" : "☆", theme.color(isFavourite ? Tone::Warning : Tone::Dim));
    QString html = "<table width='100%' cellspacing=0 cellpadding=0><tr><td><big><b>" + htmlText(toQt(page.name)) +
                   "</b></big>" + htmlText("   " + toQt(page.otherNames), theme.color(Tone::Dim)) +
                   "</td><td align=right width=24><big>" + star + "</big></td></tr></table>";
    for (std::size_t index = 0; index < page.parts.size(); ++index) {
        html += htmlOf(page.parts[index], index, theme);
    }
    if (page.parts.back().kind == PagePart::Kind::Use) {
        html += paragraph(link(usagesLink, tr("Show all usages"), theme.color(Tone::Accent)), 10);
    }
    return html;
}

} // namespace cantrip
