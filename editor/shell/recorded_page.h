// One tab: a script as it was when a run was recorded, for when today's is different or gone. It cannot be edited.
#pragma once

#include "editor/common/presentation.h"
#include "editor/document/text_buffer.h"

#include <QUndoStack>
#include <QWidget>

namespace cantrip {

class ScriptEditor;

class RecordedPage : public QWidget {
    Q_OBJECT

public:
    RecordedPage(const AnalysisPtr& text, bool existsToday, Presentation presentation);
    ~RecordedPage() override;

    const SourcePtr& source() const { return buffer_.analysis()->checked.source; }
    ScriptEditor& editor() const { return *editor_; }

signals:
    void todaysWanted();

private:
    QUndoStack history_;
    TextBuffer buffer_;
    ScriptEditor* editor_ = nullptr;
};

} // namespace cantrip
