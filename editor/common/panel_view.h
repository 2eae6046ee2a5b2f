// The list or tree of a panel. Rows have one height, so that a long list costs only what is in view; an empty one says
// what to do next; and its text, whoever wrote it, is shown as text.
#pragma once

#include "editor/common/theme.h"

#include <QTreeView>

namespace cantrip {

/// What a model may give besides text, an icon, a colour and a plain-text tooltip.
struct RowRole {
    /// Fainter text after the main text.
    static constexpr int detail = Qt::UserRole;
    /// Short text in a pill at the right, in the colour `badgeColor`.
    static constexpr int badge = Qt::UserRole + 1;
    static constexpr int badgeColor = Qt::UserRole + 2;
};

class PanelView : public QTreeView {
    Q_OBJECT

public:
    PanelView(const Theme& theme, const QString& objectName, const QString& accessibleName);

    void setEmptyMessage(const QString& icon, const QString& message);
    /// Shows the header, with these widths in characters. The column with a width of 0 takes what is left.
    void setColumns(std::initializer_list<int> widths);

signals:
    /// By a click, or by Enter.
    void chosen(const QModelIndex& index);
    /// By a double click, or by Enter.
    void confirmed(const QModelIndex& index);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void copySelection() const;

    const Theme& theme_;
    QString emptyIcon_;
    QString emptyMessage_;
};

} // namespace cantrip
