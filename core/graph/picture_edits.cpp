// The edits that change only `layout`.
#include "core/graph/file_edit.h"

namespace cantrip {
namespace {

void writeTint(JsonDraft& look, Tint tint) {
    FileEdit::setText(look, "color", tintNames.at(static_cast<std::size_t>(tint)));
}

MachinePart addPanel(MachineDraft& draft, MachinePart::Kind kind, const PanelLook& look) {
    FileEdit edit(draft);
    JsonDraft panel = JsonDraft::container(Json::Kind::Object, JsonDraft::Shape::OneLine);
    FileEdit::setText(panel, "text", look.text);
    FileEdit::setSpot(panel, look.spot);
    FileEdit::setExtent(panel, look.extent);
    writeTint(panel, look.tint);
    const MachinePart added = edit.append({kind}, std::move(panel));
    edit.commit();
    return added;
}

std::optional<CardLook> lookOf(const MachineModel& model, MachinePart part) {
    if (const PanelLook* panel = model.picture().panel(part)) {
        return CardLook{panel->spot, panel->tint};
    }
    return part.isCard() && model.has(part) ? std::optional(*model.picture().card(part)) : std::nullopt;
}

} // namespace

MachinePart addGroup(MachineDraft& draft, const PanelLook& look) {
    return addPanel(draft, MachinePart::Kind::Group, look);
}

MachinePart addNote(MachineDraft& draft, const PanelLook& look) {
    return addPanel(draft, MachinePart::Kind::Note, look);
}

void place(MachineDraft& draft, std::span<const Placement> placements) {
    FileEdit edit(draft);
    // The last place given for a part is the one that counts.
    std::map<MachinePart, Spot> spots;
    for (const auto& [part, spot] : placements) {
        spots[part] = spot;
    }
    for (const auto& [part, spot] : spots) {
        if (const std::optional<CardLook> now = lookOf(edit.model(), part); now && now->spot != spot) {
            FileEdit::setSpot(edit.look(part), spot);
        }
    }
    edit.commit();
}

void resize(MachineDraft& draft, MachinePart panel, Spot spot, Extent extent) {
    if (FileEdit edit(draft); panel.isPanel() && edit.model().has(panel)) {
        FileEdit::setSpot(edit.look(panel), spot);
        FileEdit::setExtent(edit.look(panel), extent);
        edit.commit();
    }
}

void setTint(MachineDraft& draft, std::span<const MachinePart> parts, Tint tint) {
    FileEdit edit(draft);
    for (const MachinePart& part : parts) {
        if (const std::optional<CardLook> now = lookOf(edit.model(), part); now && now->tint != tint) {
            writeTint(edit.look(part), tint);
        }
    }
    edit.commit();
}

} // namespace cantrip
