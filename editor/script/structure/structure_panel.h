// The structure of the script in an editor, for any panel to put beside it. The two share their selection, and each
// gesture is one step of the buffer's history. Typing costs it nothing: it catches up, off the window's thread, once
// the text has been checked.
#pragma once

#include "core/assist/structure/gestures.h"
#include "editor/common/job_lane.h"
#include "editor/script/structure/structure_view.h"

#include <QPointer>

namespace cantrip {

class ScriptEditor;
class SlotPicker;

class StructurePanel : public QWidget {
    Q_OBJECT

public:
    explicit StructurePanel(Presentation presentation);
    ~StructurePanel() override;

    /// May be null.
    void follow(ScriptEditor* editor);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void rebuild();
    void followCaret();
    void perform(RowAction action, RowId row);
    void openPicker(RowId row, Choosing what);
    void closePicker();
    void apply(Gesture gesture);

    Presentation presentation_;
    StructureView* view_;
    QPointer<ScriptEditor> editor_;
    QList<QMetaObject::Connection> connections_;
    QPointer<SlotPicker> picker_;
    /// The editor's selection when the view's was last made to match, or the other way round.
    std::optional<Range> sharedSelection_;
    /// The last one that was built, of whichever script, which lends the next its vocabulary.
    StructurePtr latest_;
    JobLane lane_;
};

} // namespace cantrip
