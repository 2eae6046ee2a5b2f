#include "editor/graph/selection_edits.h"

#include "editor/common/strings.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/machine_page.h"

#include <QClipboard>
#include <QGuiApplication>

namespace cantrip {

SelectionEdits::SelectionEdits(const MachinePage& page) : document_(page.document()), canvas_(page.canvas()) {}

std::string SelectionEdits::copied() const {
    MachineDraft shown = document_.draft();
    place(shown, canvas_.unsavedPlacements());
    return copyParts(*(shown.refusal() ? document_.model() : shown.model()), document_.selection());
}

bool SelectionEdits::copy() const {
    const std::string text = copied();
    if (!text.empty()) {
        QGuiApplication::clipboard()->setText(toQt(text));
    }
    return !text.empty();
}

void SelectionEdits::cut() const {
    if (copy()) {
        remove();
    }
}

void SelectionEdits::paste(std::optional<Spot> spot) const {
    add(tr("Paste"), QGuiApplication::clipboard()->text().toStdString(), spot ? *spot : canvas_.freeSpot());
}

void SelectionEdits::duplicate() const {
    add(tr("Duplicate"), copied(), std::nullopt);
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
    if (!canvas_.isReadOnly()) {
        document_.editAndSelect(tr("Delete"), [&](MachineDraft& draft) {
            removeParts(draft, document_.selection());
            return MachineParts();
        });
    }
}

void SelectionEdits::tint(Tint tint) const {
    document_.edit(tr("Colour"), [&](MachineDraft& draft) { setTint(draft, document_.selection(), tint); });
}

} // namespace cantrip
