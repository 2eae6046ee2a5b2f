// A grid that can be typed in, pasted into and added to. It asks for each edit, and says why one cannot be made.
#pragma once

#include "core/assist/table_edits.h"
#include "editor/table/sheet_grid.h"

namespace cantrip {

class CellEditor;

class EditableGrid : public SheetGrid {
    Q_OBJECT

public:
    explicit EditableGrid(const Presentation& presentation);
    ~EditableGrid() override;

    /// False if what is being typed is refused, and so stays in its field.
    bool commitTyping();
    CellEdits takeTyping();
    /// The cell whose field is open.
    std::optional<CellAddress> typingAt() const { return typingAt_; }
    /// The file has changed under the field. With no place for it to go, what was typed is shown in a notice.
    void moveTyping(std::optional<CellAddress> to);

    void editCurrent();
    void clear();
    void cut();
    void copy();
    void paste();
    void addRow();
    void duplicateRows();

signals:
    void editsRequested(const cantrip::CellEdits& edits, const QString& stepName);
    void scriptEditorRequested(cantrip::CellAddress at, const QString& typed);
    /// Empty when the last one no longer applies.
    void refused(const QString& reason);
    void noted(const QString& news);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    using Command = void (EditableGrid::*)();

    static Command commandFor(const QKeyEvent& key);
    bool isReady();
    SheetEditor editor() const;
    CellRange selectedRange() const;
    bool request(const Result<CellEdits>& edits, const QString& stepName);
    bool copyRange();
    /// With nothing typed, opens the cell's own text.
    void startTyping(const std::optional<QString>& typed);
    void stopTyping();

    Language language_;
    CellEditor* field_;
    std::optional<CellAddress> typingAt_;
};

} // namespace cantrip
