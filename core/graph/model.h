// One version of a machine's file as an editor sees it. It never changes, so threads may share it.
#pragma once

#include "core/graph/picture.h"

#include <unordered_map>

namespace cantrip {

class MachineModel {
public:
    /// Takes any bytes. If they are not `readable`, the machine has no parts.
    explicit MachineModel(const SourcePtr& file);

    const MachineDefinition& definition() const { return definition_; }
    const MachinePicture& picture() const { return picture_; }
    const SourcePtr& file() const { return definition_.file; }
    const Json& json() const { return json_; }

    /// The machine itself, Any State and the start and stop scripts are always there.
    bool has(MachinePart part) const;
    /// Of any kind but transitions.
    std::size_t count(MachinePart::Kind kind) const;
    /// Sorted.
    MachineParts all(MachinePart::Kind kind) const;
    /// All that is drawn as a card. Any State and the start and stop scripts are, once they have content or a place.
    MachineParts cards() const;
    /// Of a state or Any State; none for anything else.
    const std::vector<Transition>& transitionsOf(MachinePart owner) const;
    const Transition& transition(MachinePart part) const { return transitionsOf(part.owner()).at(part.priority); }
    /// The first of that name, which is the one that `to` and `start` mean.
    std::optional<MachinePart> findState(const std::string& name) const;
    /// Of a state, concurrent script or variable; the text of a group or note; else empty.
    std::string nameOf(MachinePart part) const;

    /// Those that the part has room for, in the order that they run.
    static std::vector<ScriptSlot> slotsOf(MachinePart part);
    std::vector<ScriptSlot> filledSlots() const;
    /// Null if it is absent or blank.
    MachineScript script(ScriptSlot slot) const;
    /// As it is written, even if that is blank.
    std::string scriptText(ScriptSlot slot) const;
    /// The id that its script has, or would have.
    SourceId idOf(ScriptSlot slot) const;
    /// Of a script that is there.
    std::optional<ScriptSlot> findSlot(const std::string& idPart) const;
    /// The innermost part that holds a place in the file.
    MachinePart partAt(std::uint32_t offset) const;

    /// The part's object, which for the start and stop scripts and Any State is the machine's. Null if there is none.
    const Json* jsonOf(MachinePart part) const;

private:
    MachineDefinition definition_;
    Json json_;
    MachinePicture picture_;
    std::unordered_map<std::string, std::size_t> statesByName_;
    std::unordered_map<std::string, ScriptSlot> slotsById_;
};

using MachineModelPtr = std::shared_ptr<const MachineModel>;

/// "enter", "when", "do" and so on.
std::string_view keyOf(ScriptSlot::Role role);

/// What a part of one version has become in another, however the text got there. Nothing if it is gone.
std::optional<MachinePart> followPart(const MachineModel& before, const MachineModel& after, MachinePart part);

} // namespace cantrip
