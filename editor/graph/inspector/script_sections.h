// The scripts of the selected part, each in a full script editor. The same few editors are turned from part to part,
// so none is ever destroyed under the key that it is handling.
#pragma once

#include "editor/common/presentation.h"
#include "editor/document/machine_document.h"
#include "editor/script/shown_script.h"

#include <QWidget>

class QLabel;

namespace cantrip {

class LineLabel;
class SlotBuffer;

class ScriptSections : public QWidget {
    Q_OBJECT

public:
    ScriptSections(MachineDocument& document, Presentation presentation);
    ~ScriptSections() override;

    void present(const std::vector<ScriptSlot>& wanted);

    std::vector<ShownScript> shown() const;
    /// The one that was last typed in or gone to, or else the first. Nothing if the part has no scripts.
    std::optional<ShownScript> current() const;
    /// Makes that slot's editor the current one. Null unless the slot is shown.
    ScriptEditor* activate(ScriptSlot slot);
    /// All there are, shown or not.
    QList<ScriptEditor*> editors() const;

signals:
    /// Which scripts are shown, or which is current.
    void turned();

protected:
    /// Tab indents, so Alt with an arrow key goes from script to script.
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Section {
        QWidget* box = nullptr;
        QLabel* title = nullptr;
        LineLabel* hint = nullptr;
        ScriptEditor* editor = nullptr;
        SlotBuffer* buffer = nullptr;
    };

    static std::pair<QString, QString> wordsFor(ScriptSlot slot);
    void setCurrent(std::size_t index);

    MachineDocument& document_;
    std::vector<Section> sections_;
    std::size_t current_ = 0;
    std::vector<SourceId> announced_;
};

} // namespace cantrip
