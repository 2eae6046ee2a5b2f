// Asks when a breakpoint should pause: its condition, its hit count and, for one on a method, which method.
#pragma once

#include "core/check/library.h"
#include "core/debug/breakpoint.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace cantrip {

class BreakpointDialog : public QDialog {
    Q_OBJECT

public:
    BreakpointDialog(QWidget* parent, const QString& heading, Breakpoint breakpoint, LibraryPtr library);

    /// As it was given, until the dialog is accepted.
    const Breakpoint& breakpoint() const { return breakpoint_; }
    /// Refuses a method that does not exist.
    void accept() override;

private:
    Breakpoint breakpoint_;
    LibraryPtr library_;
    QLineEdit* method_;
    QLineEdit* condition_;
    QComboBox* rule_;
    QSpinBox* count_;
    QCheckBox* enabled_;
    QLabel* mistake_;
};

} // namespace cantrip
