// The banner above a table's grid. Of all that needs the designer's attention, it shows the most pressing: a conflict
// with the file, an edit that the file cannot take, a file that cannot be read, or settings that do not fit the sheet.
#pragma once

#include "editor/common/banner.h"
#include "editor/common/presentation.h"
#include "editor/document/table_document.h"

#include <QCoreApplication>

namespace cantrip {

class TableNotice : public Banner {
    Q_DECLARE_TR_FUNCTIONS(TableNotice)

public:
    /// The document must outlive it.
    TableNotice(TableDocument& document, Presentation presentation, std::function<void()> openSettings);

private:
    struct Notice {
        Severity severity = Severity::Error;
        QString message;
        std::vector<Button> buttons;
    };

    void refresh();
    Notice mostPressing();
    Notice aboutConflict();
    Notice aboutObjection();
    Notice aboutReading();
    Notice aboutSettings();

    TableDocument& document_;
    Presentation presentation_;
    std::function<void()> openSettings_;
    QString shown_;
};

} // namespace cantrip
