#include "editor/shell/conversion_dialog.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>

namespace cantrip {

ConversionDialog::ConversionDialog(Conversion conversion, Presentation presentation, QWidget* parent)
    : QDialog(parent), conversion_(std::move(conversion)), language_(presentation.language), encodings_(new QComboBox),
      preview_(new QPlainTextEdit), problem_(wrappedLabel({}, "error")) {
    setObjectName("conversionDialog");
    QVBoxLayout* layout = dialogLayout(this, tr("Convert %1 to UTF-8?").arg(pathToQt(conversion_.file.filename())),
                                       tr("It was saved in another encoding, which Cantrip cannot read. Choose the one "
                                          "in which the text looks right."));
    encodings_->setObjectName("conversionEncoding");
    encodings_->setAccessibleName(tr("Encoding"));
    for (const Conversion::Reading& reading : conversion_.readings) {
        encodings_->addItem(titleOf(reading.encoding));
    }
    preview_->setObjectName("conversionPreview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setProperty("role", "field");
    preview_->setReadOnly(true);
    preview_->setFont(presentation.theme->codeFont());
    problem_->setObjectName("conversionProblem");
    problem_->hide();
    layout->addWidget(encodings_, 0, Qt::AlignLeft);
    layout->addWidget(preview_, 1);
    layout->addWidget(problem_);
    layout->addWidget(dialogButtons(this, tr("Convert")));
    const auto showPreview = [this] { preview_->setPlainText(toQt(telltaleLines(chosen().text))); };
    connect(encodings_, &QComboBox::currentIndexChanged, this, showPreview);
    showPreview();
    encodings_->setFocus();
    resize(QSize(680, 440).boundedTo(parent->size()));
}

QString ConversionDialog::titleOf(const std::string& encoding) {
    const QMap<QString, QString> titles{{"GB18030", tr("Simplified Chinese (GBK)")},
                                        {"Big5", tr("Traditional Chinese (Big5)")},
                                        {"Shift_JIS", tr("Japanese (Shift JIS)")},
                                        {"windows-949", tr("Korean (Windows-949)")},
                                        {"windows-1252", tr("Western (Windows-1252)")}};
    return titles.value(toQt(encoding), toQt(encoding));
}

const Conversion::Reading& ConversionDialog::chosen() const {
    return conversion_.readings[static_cast<std::size_t>(encodings_->currentIndex())];
}

void ConversionDialog::accept() {
    if (const Result<> written = conversion_.write(chosen())) {
        QDialog::accept();
    } else {
        problem_->setText(toQt(written.refusal().text(language_)));
        problem_->show();
    }
}

} // namespace cantrip
