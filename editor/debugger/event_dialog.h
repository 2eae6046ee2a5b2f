// Asks which event to send to a simulated machine, and with what arguments.
#pragma once

#include "core/debug/machine_events.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace cantrip {

class EventDialog : public QDialog {
    Q_OBJECT

public:
    /// `typed` has the arguments last sent with each event, and must outlive the dialog, which deletes itself.
    EventDialog(QWidget* parent, const std::vector<KnownEvent>& known, const QString& chosen,
                QHash<QString, QString>& typed);

    void accept() override;

signals:
    void sendWanted(const std::string& event, const std::vector<cantrip::Value>& arguments);

private:
    QHash<QString, QString>& typed_;
    QComboBox* name_;
    QLineEdit* arguments_;
    QLabel* mistake_;
};

} // namespace cantrip
