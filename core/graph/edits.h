// Every change to a machine. Each rewrites as little of the file's text as it can, in the file's own style, and keeps
// whatever it does not understand. Several on one draft add up to one change. A part that is not there is ignored.
#pragma once

#include "core/base/result.h"
#include "core/graph/model.h"

#include <functional>
#include <span>

namespace cantrip {

class Library;

class MachineDraft {
public:
    /// The library, which must outlive it, tells renaming what the game's names mean.
    explicit MachineDraft(MachineModelPtr model, const Library* library = nullptr)
        : model_(std::move(model)), library_(library) {}

    /// May be null.
    const Library* library() const { return library_; }
    /// With the edits so far. The parts given to an edit, and those it returns, are this version's.
    const MachineModelPtr& model() const { return model_; }
    /// Why an edit could not be made. The whole draft is then to be dropped.
    const std::optional<Refusal>& refusal() const { return refusal_; }

    void refuse(Refusal refusal);
    void setText(std::string text);

private:
    MachineModelPtr model_;
    const Library* library_;
    std::optional<Refusal> refusal_;
};

struct Placement {
    /// A card, group or note.
    MachinePart part;
    Spot spot;
};

/// The text of a new file: one state, which is the start.
std::string newMachineText(std::string_view stateName);

// Those that add something number its name if it is taken. The first state becomes the start.
MachinePart addState(MachineDraft& draft, std::string_view name, std::optional<Spot> spot);
MachinePart addConcurrent(MachineDraft& draft, std::string_view name, std::optional<Spot> spot);
MachinePart addVariable(MachineDraft& draft, std::string_view name, std::string_view type);
MachinePart addGroup(MachineDraft& draft, const PanelLook& look);
MachinePart addNote(MachineDraft& draft, const PanelLook& look);
/// From a state or Any State, with the lowest priority. With no target, it only takes an event. Refuses a final state.
MachinePart addTransition(MachineDraft& draft, MachinePart from, std::optional<MachinePart> to);

/// A state takes the transitions into it along, and if it was the start, the first that is left takes over. Any State
/// and the start and stop scripts are emptied. A group leaves its cards.
void removeParts(MachineDraft& draft, std::span<const MachinePart> parts);

void setTarget(MachineDraft& draft, MachinePart transition, std::optional<MachinePart> state);
/// Moves it to the end of another state's list, or Any State's. Refuses a final state.
MachinePart setSource(MachineDraft& draft, MachinePart transition, MachinePart from);
/// Moves a transition, concurrent script or variable to another place in its list.
MachinePart reorder(MachineDraft& draft, MachinePart part, std::size_t place);

void setStart(MachineDraft& draft, MachinePart state);
// An empty text, or the default, takes the key out of the file.
void setDomain(MachineDraft& draft, std::string_view domain);
void setScript(MachineDraft& draft, ScriptSlot slot, std::string_view text);
/// `document` is relative to the project.
void setSubMachine(MachineDraft& draft, MachinePart state, std::string_view document);
void setFinal(MachineDraft& draft, MachinePart state, bool isFinal);
void setCheck(MachineDraft& draft, MachinePart state, State::Check check);
/// Of this transition alone; see `renameEvent`.
void setEvent(MachineDraft& draft, MachinePart transition, std::string_view event);
void setMode(MachineDraft& draft, MachinePart transition, Transition::Mode mode);
void setRetrigger(MachineDraft& draft, MachinePart transition, bool retrigger);
void setRepeats(MachineDraft& draft, MachinePart concurrent, bool repeats);
void setVariableType(MachineDraft& draft, MachinePart variable, std::string_view type);
/// Refuses what is not JSON.
void setVariableValue(MachineDraft& draft, MachinePart variable, std::string_view json);

/// Any number at the cost of one. Placing Any State, or the start or stop script, makes it one of the `cards`.
void place(MachineDraft& draft, std::span<const Placement> placements);
void resize(MachineDraft& draft, MachinePart panel, Spot spot, Extent extent);
void setTint(MachineDraft& draft, std::span<const MachinePart> parts, Tint tint);

/// Of a state, concurrent script or variable, with its uses in this machine; refuses a name that is blank or taken.
/// Of a group or note, it sets the text.
void renamePart(MachineDraft& draft, MachinePart part, std::string_view name);
/// Wherever this machine takes or sends it. Refuses the name of another of its events.
void renameEvent(MachineDraft& draft, std::string_view event, std::string_view name);

} // namespace cantrip
