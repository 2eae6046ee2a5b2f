// Offers to convert a text file from an older encoding, such as GBK, to UTF-8, and shows how it would read.
#pragma once

#include "core/project/conversion.h"
#include "editor/common/presentation.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace cantrip {

class ConversionDialog : public QDialog {
    Q_OBJECT

public:
    /// The conversion must have a reading. The dialog is accepted once the file is written.
    ConversionDialog(Conversion conversion, Presentation presentation, QWidget* parent);

    void accept() override;

private:
    static QString titleOf(const std::string& encoding);
    const Conversion::Reading& chosen() const;

    Conversion conversion_;
    Language language_;
    QComboBox* encodings_;
    QPlainTextEdit* preview_;
    QLabel* problem_;
};

} // namespace cantrip
