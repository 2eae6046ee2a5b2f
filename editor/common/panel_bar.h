// The strip at the top of a panel, and what goes in it. Nothing in it makes the panel wider than its buttons need.
#pragma once

#include "editor/common/theme.h"

#include <QLabel>

class QHBoxLayout;
class QLineEdit;
class QToolButton;

namespace cantrip {

class PanelBar : public QWidget {
public:
    /// The first widget takes the spare room.
    explicit PanelBar(std::initializer_list<QWidget*> widgets);

    /// At the right end. The button is named after the action, as in "tests.run.button".
    void addButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

private:
    QHBoxLayout* layout_;
};

/// One line of plain text, which ends in "…" where it does not fit and is whole in its tooltip.
class LineLabel : public QLabel {
public:
    LineLabel(const Theme& theme, const QString& objectName);

    void present(const QString& text, Tone tone = Tone::Dim);
    QSize sizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& theme_;
    Tone tone_ = Tone::Dim;
};

/// A text field with an icon, whose purpose is its placeholder and its accessible name.
QLineEdit* iconField(const QIcon& icon, const QString& purpose, const QString& objectName);

} // namespace cantrip
