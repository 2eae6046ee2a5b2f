// What the edits are made with: one pass over a draft's JSON, which knows where each part of a machine is written.
// Parts are those of the model that it began with.
#pragma once

#include "core/graph/edits.h"
#include "core/graph/json_draft.h"

#include <set>

namespace cantrip {

class FileEdit {
public:
    /// What a state or concurrent script is called afterwards.
    struct Survivor {
        std::size_t index = 0;
        std::string name;
    };

    explicit FileEdit(MachineDraft& draft);

    const MachineModel& model() const { return *model_; }
    JsonDraft& root() { return root_; }
    /// The model must have it.
    JsonDraft& node(MachinePart part);
    /// The list that holds a part, or would. It is made if need be.
    JsonDraft& listOf(MachinePart part);
    /// Adds to that list, unless it is full, and gives the new part.
    MachinePart append(MachinePart like, JsonDraft object);
    /// Takes its list out too, if that is then empty and may be left out.
    void remove(MachinePart part);

    /// Adds a key where people expect it.
    static JsonDraft& set(JsonDraft& object, std::string_view key, JsonDraft value);
    /// These three take the key out for an empty text or false, and leave a value that is right as it is spelt.
    static void setText(JsonDraft& object, std::string_view key, std::string_view text);
    static void setFlag(JsonDraft& object, std::string_view key, bool on);
    void setScript(ScriptSlot slot, std::string_view text);

    /// The object with a card's, group's or note's place and colour. It is made if need be.
    JsonDraft& look(MachinePart part);
    /// The same, for a state or concurrent script that the model does not have yet.
    JsonDraft& look(MachinePart::Kind kind, std::string_view key);
    static void setSpot(JsonDraft& look, Spot spot);
    static void setExtent(JsonDraft& look, Extent extent);
    /// Keeps the layout's entries with their states or concurrent scripts. Survivors are in their new order.
    void rekeyLayout(MachinePart::Kind kind, const std::vector<Survivor>& survivors);
    std::vector<Survivor> survivors(MachinePart::Kind kind) const;

    /// Hands the text to the draft.
    void commit();

private:
    JsonDraft& container(JsonDraft& parent, std::string_view key, Json::Kind kind, JsonDraft::Shape shape);
    JsonDraft& layout();

    MachineDraft& draft_;
    MachineModelPtr model_;
    JsonDraft root_;
    std::map<MachinePart::Kind, std::vector<std::string>> layoutKeys_;
    std::map<MachinePart, std::size_t> appended_;
};

/// The key that a kind of part is written under, in the file or in its layout.
std::string_view keyOf(MachinePart::Kind kind);

/// Hands out names that no state, concurrent script or variable of a machine has, by numbering those that are taken.
class FreeNames {
public:
    FreeNames(const MachineModel& model, MachinePart::Kind kind);

    void reserve(std::string name) { taken_.insert(std::move(name)); }
    bool isTaken(const std::string& name) const { return taken_.contains(name); }
    std::string take(std::string_view wanted);

private:
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> lastNumbers_;
};

} // namespace cantrip
