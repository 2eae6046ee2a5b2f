// The values of one part that are not scripts: a row for each, of which only that part's are shown.
#pragma once

#include "editor/common/presentation.h"
#include "editor/document/machine_document.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;

namespace cantrip {

class ChoiceBox;

class PropertyForm : public QWidget {
    Q_OBJECT

public:
    PropertyForm(MachineDocument& document, Presentation presentation);

    /// With no part, it is empty.
    void present(std::optional<MachinePart> part);
    /// The first input of the part's.
    void focusFirst();
    void finishTyping();

signals:
    void subMachineWanted(cantrip::MachinePart state);
    void eventRenameWanted(const std::string& event);

private:
    using Kinds = std::vector<MachinePart::Kind>;

    struct Row {
        Kinds kinds;
        QWidget* label = nullptr;
        QWidget* inputs = nullptr;
        /// Shows the part's value. False hides the row.
        std::function<bool()> present;
    };

    void addRow(Kinds kinds, const QString& label, std::initializer_list<QWidget*> inputs,
                std::function<bool()> present);
    void addNameRows();
    void addMachineRows();
    void addStateRows();
    void addTransitionRows();
    /// Edits the part that is shown, and shows it again, in case that was refused.
    void change(const QString& stepName, const std::function<void(MachineDraft&)>& edits);
    ChoiceBox* choiceBox(const QString& name, const QString& stepName, std::function<void(MachineDraft&, int)> choose);
    QCheckBox* checkBox(const QString& name, const QString& text, std::function<void(MachineDraft&, bool)> choose);
    const State& state() const { return document_.definition().states[part_.index]; }
    const Transition& transition() const { return document_.model()->transition(part_); }
    QStringList stateNames() const;

    MachineDocument& document_;
    Presentation presentation_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
    MachinePart part_;
};

} // namespace cantrip
