#include "editor/graph/selection_edits.h"

#include "core/graph/copying.h"
#include "editor/common/strings.h"
#include "editor/graph/canvas/board.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/machine_page.h"

#include <QClipboard>
#include <QGuiApplication>

namespace cantrip {
namespace {

bool putOnClipboard(const std::string& copy) {
    if (!copy.empty()) {
        QGuiApplication::clipboard()->setText(toQt(copy));
    }
    return !copy.empty();
}

} // namespace

SelectionEdits::SelectionEdits(const MachinePage& page) : document_(page.document()), canvas_(page.canvas()) {}

MachineParts SelectionEdits::withContents() const {
    const CanvasScene& scene = canvas_.board().scene();
    MachineParts parts;
    for (const int index : scene.withContents(document_.selection())) {
        parts.push_back(scene.box(index).part);
    }
    return parts;
}

MachineModelPtr SelectionEdits::asShown() const {
    MachineDraft shown = document_.draft();
    place(shown, canvas_.unsavedPlacements());
    return shown.refusal() ? document_.model() : shown.model();
}

bool SelectionEdits::copy() const {
    return putOnClipboard(copyParts(*asShown(), withContents()));
}

void SelectionEdits::cut() const {
    if (const MachineParts parts = withContents(); putOnClipboard(copyPartsForCut(*asShown(), parts))) {
        remove(tr("Cut"), parts);
    }
}

void SelectionEdits::paste(std::optional<Spot> spot) const {
    add(tr("Paste"), QGuiApplication::clipboard()->text().toStdString(), spot ? *spot : canvas_.freeSpot());
}

void SelectionEdits::duplicate() const {
    add(tr("Duplicate"), copyParts(*asShown(), withContents()), std::nullopt);
}

void SelectionEdits::add(const QString& stepName, const std::string& copy, std::optional<Spot> spot) const {
    const auto edits = [&](MachineDraft& draft) {
        place(draft, canvas_.unsavedPlacements());
        return pasteParts(draft, copy, spot);
    };
    if (!canvas_.isReadOnly() && document_.editAndSelect(stepName, edits)) {
        canvas_.reveal(document_.selection().front());
    }
}

void SelectionEdits::remove() const {
    remove(tr("Delete"), document_.selection());
}

void SelectionEdits::remove(const QString& stepName, const MachineParts& parts) const {
    if (!canvas_.isReadOnly()) {
        document_.editAndSelect(stepName, [&](MachineDraft& draft) {
            removeParts(draft, parts);
            return MachineParts();
        });
    }
}

void SelectionEdits::tint(Tint tint) const {
    document_.edit(tr("Colour"), [&](MachineDraft& draft) { setTint(draft, document_.selection(), tint); });
}

} // namespace cantrip
