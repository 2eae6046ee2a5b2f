// What the Edit menu does to the parts that are selected on a machine's canvas.
#pragma once

#include "core/graph/model.h"

#include <QCoreApplication>

namespace cantrip {

class MachineCanvas;
class MachineDocument;
class MachinePage;

class SelectionEdits {
    Q_DECLARE_TR_FUNCTIONS(SelectionEdits)

public:
    explicit SelectionEdits(const MachinePage& page);

    /// False if nothing that is selected can be copied. The clipboard is then left alone.
    bool copy() const;
    void cut() const;
    /// At a spot, or else at a free one.
    void paste(std::optional<Spot> spot = {}) const;
    void duplicate() const;
    void remove() const;
    void tint(Tint tint) const;

private:
    /// The selected cards, notes and groups, and all that lies in those groups.
    MachineParts withContents() const;
    /// With every card in its place on the canvas.
    MachineModelPtr asShown() const;
    void remove(const QString& stepName, const MachineParts& parts) const;
    void add(const QString& stepName, const std::string& copy, std::optional<Spot> spot) const;

    MachineDocument& document_;
    MachineCanvas& canvas_;
};

} // namespace cantrip
