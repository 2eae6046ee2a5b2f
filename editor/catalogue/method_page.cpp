#include "editor/catalogue/method_page.h"

#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

namespace cantrip {
namespace {

/// Laying out a longer text would stall the window.
constexpr std::size_t longestHelp = 20'000;
constexpr std::size_t mostEnumValues = 40;

QString enumValuesOf(Type type, const Catalogue& catalogue) {
    QStringList names;
    if (type.kind == TypeKind::Enum) {
        const std::vector<std::string>& values = catalogue.type(type.id).values;
        for (std::size_t index = 0; index < std::min(values.size(), mostEnumValues + 1); ++index) {
            names << (index < mostEnumValues ? toQt(values[index]) : "…");
        }
    }
    return names.join(", ");
}

} // namespace

QString MethodPage::html(const Method& method, const Catalogue& catalogue, Presentation presentation) {
    MethodPage page(method, catalogue, presentation);
    page.addHeader();
    page.addParameters();
    page.addResult();
    page.addDomain();
    page.addNotes();
    return page.html_;
}

MethodPage::MethodPage(const Method& method, const Catalogue& catalogue, Presentation presentation)
    : method_(method), catalogue_(catalogue), theme_(*presentation.theme), language_(presentation.language) {}

void MethodPage::paragraph(const QString& html, int gapAbove) {
    html_ += QString("<p style='margin:%1px 0 0 0'>").arg(gapAbove) + html + "</p>";
}

void MethodPage::section(const QString& title) {
    paragraph("<small><b>" + htmlText(title.toUpper(), theme_.color(Tone::Dim)) + "</b></small>", 14);
}

void MethodPage::remark(const QString& text, Tone tone) {
    if (!text.isEmpty()) {
        paragraph(htmlText(text, theme_.color(tone)), 2);
    }
}

QString MethodPage::inLanguage(const Help& help) const {
    return toQt(shorten(help.in(language_), longestHelp));
}

void MethodPage::addHeader() {
    const std::string& name = nameIn(method_, language_);
    QStringList otherNames{toQt(method_.name)};
    for (const std::string& alias : method_.aliases) {
        otherNames << toQt(alias);
    }
    otherNames.removeAll(toQt(name));
    paragraph("<big><b>" + htmlText(toQt(name)) + "</b></big>" +
                  htmlText("   " + otherNames.join(", "), theme_.color(Tone::Dim)),
              0);
    const std::array origins{tr("Game method"), tr("Built-in"), tr("Project function")};
    const QString path = inLanguage(method_.path).replace('/', " › ");
    remark(origins.at(static_cast<std::size_t>(method_.origin)) + (path.isEmpty() ? path : "  ·  " + path));

    html_ += QString("<table width='100%' cellspacing=0 cellpadding=8 bgcolor='%1' style='margin-top:8px'><tr><td>")
                 .arg(theme_.color(Tone::Editor).name()) +
             htmlCode(signatureOf(method_, name, catalogue_), theme_) + "</td></tr></table>";
    if (method_.deprecated) {
        paragraph(htmlText(tr("Deprecated. %1").arg(toQt(*method_.deprecated)), theme_.color(Tone::Warning)), 8);
    }
    const QString help = inLanguage(method_.help);
    paragraph(help.isEmpty() ? htmlText(tr("Nobody has written help for it yet."), theme_.color(Tone::Dim))
                             : htmlText(help),
              8);
}

void MethodPage::addParameters() {
    if (!method_.signatureKnown) {
        section(tr("Parameters"));
        remark(tr("The game does not say what it takes, so its arguments are not checked."));
    } else if (!method_.parameters.empty()) {
        section(tr("Parameters"));
    }
    for (const Parameter& parameter : method_.parameters) {
        paragraph(htmlCode(describeParameter(parameter, catalogue_), theme_), 5);
        remark(inLanguage(parameter.help));
        if (const QString values = enumValuesOf(parameter.type, catalogue_); !values.isEmpty()) {
            remark(tr("One of: %1").arg(values));
        }
        if (!parameter.ref.empty()) {
            remark(tr("An id from the table %1.").arg(toQt(parameter.ref)));
        }
    }
}

void MethodPage::addResult() {
    section(tr("Result"));
    if (!method_.result) {
        remark(method_.signatureKnown ? tr("None.") : tr("Unknown."));
        return;
    }
    StyledText type;
    type.append(catalogue_.typeName(method_.result->type), Style::Type);
    paragraph(htmlCode(type, theme_), 5);
    remark(inLanguage(method_.result->help));
    if (const std::optional<Value>& example = method_.result->example) {
        remark(tr("For example: %1").arg(toQt(shorten(describeValue(*example), longestHelp))));
    }
}

void MethodPage::addDomain() {
    section(tr("Domain"));
    if (method_.domain == noDomain) {
        remark(tr("Any script can use it."));
        return;
    }
    const Domain& domain = catalogue_.domain(method_.domain);
    StyledText text;
    text.append(domain.name, Style::Type);
    for (const Parameter& parameter : domain.parameters) {
        text.append(&parameter == domain.parameters.data() ? "  " : ", ", Style::Operator);
        text.append(parameter.name, Style::CommonParameter);
    }
    paragraph(htmlCode(text, theme_), 5);
    remark(inLanguage(domain.help));
}

void MethodPage::addNotes() {
    if (method_.waits != Waits::Never) {
        section(tr("Timing"));
        remark(method_.waits == Waits::Yes ? tr("The script waits here until it has finished.")
                                           : tr("The script may have to wait here."));
    }
    if (!method_.sample.empty()) {
        section(tr("Example"));
        paragraph(htmlCode(describeSample(method_.sample), theme_), 5);
    }
}

} // namespace cantrip
