// A method's help page, as HTML in which all that the catalogue says stays text.
#pragma once

#include "core/catalogue/catalogue.h"
#include "editor/common/presentation.h"

#include <QCoreApplication>

namespace cantrip {

class MethodPage {
    Q_DECLARE_TR_FUNCTIONS(MethodPage)

public:
    static QString html(const Method& method, const Catalogue& catalogue, Presentation presentation);

private:
    MethodPage(const Method& method, const Catalogue& catalogue, Presentation presentation);

    void addHeader();
    void addParameters();
    void addResult();
    void addDomain();
    void addNotes();

    void paragraph(const QString& html, int gapAbove = 3);
    void section(const QString& title);
    /// Nothing if the text is empty.
    void remark(const QString& text, Tone tone = Tone::Dim);
    QString inLanguage(const Help& help) const;

    const Method& method_;
    const Catalogue& catalogue_;
    const Theme& theme_;
    Language language_;
    QString html_;
};

} // namespace cantrip
