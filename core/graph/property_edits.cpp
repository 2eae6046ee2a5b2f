// The edits that set one value of one part.
#include "core/graph/file_edit.h"
#include "core/graph/machine_paths.h"
#include "core/graph/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;

template <class Change>
void change(MachineDraft& draft, MachinePart part, Kind kind, Change apply) {
    if (FileEdit edit(draft); part.kind == kind && edit.model().has(part)) {
        apply(edit.node(part));
        edit.commit();
    }
}

void setText(MachineDraft& draft, MachinePart part, Kind kind, std::string_view key, std::string_view text) {
    change(draft, part, kind, [&](JsonDraft& object) { FileEdit::setText(object, key, text); });
}

void setFlag(MachineDraft& draft, MachinePart part, Kind kind, std::string_view key, bool on) {
    change(draft, part, kind, [&](JsonDraft& object) { FileEdit::setFlag(object, key, on); });
}

} // namespace

void setDomain(MachineDraft& draft, std::string_view domain) {
    setText(draft, MachinePart::machine(), Kind::Machine, "domain", domain);
}

void setScript(MachineDraft& draft, ScriptSlot slot, std::string_view text) {
    FileEdit edit(draft);
    if (edit.model().has(slot.part) && std::ranges::count(MachineModel::slotsOf(slot.part), slot) > 0) {
        edit.setScript(slot, text);
        edit.commit();
    }
}

void setSubMachine(MachineDraft& draft, MachinePart state, std::string_view document) {
    const std::string path = document.empty() ? "" : pathBetween(draft.model()->file()->id().document, document);
    setText(draft, state, Kind::State, "machine", path);
}

void setFinal(MachineDraft& draft, MachinePart state, bool isFinal) {
    setFlag(draft, state, Kind::State, "final", isFinal);
}

void setCheck(MachineDraft& draft, MachinePart state, State::Check check) {
    constexpr auto names = std::to_array<std::string_view>({"", "afterFinished", "manually"});
    setText(draft, state, Kind::State, "check", names.at(static_cast<std::size_t>(check)));
}

void setEvent(MachineDraft& draft, MachinePart transition, std::string_view event) {
    setText(draft, transition, Kind::Transition, "on", event);
}

void setMode(MachineDraft& draft, MachinePart transition, Transition::Mode mode) {
    constexpr auto names = std::to_array<std::string_view>({"", "stacked", "clean"});
    setText(draft, transition, Kind::Transition, "mode", names.at(static_cast<std::size_t>(mode)));
}

void setRetrigger(MachineDraft& draft, MachinePart transition, bool retrigger) {
    setFlag(draft, transition, Kind::Transition, "retrigger", retrigger);
}

void setRepeats(MachineDraft& draft, MachinePart concurrent, bool repeats) {
    setFlag(draft, concurrent, Kind::Concurrent, "repeat", repeats);
}

void setVariableType(MachineDraft& draft, MachinePart variable, std::string_view type) {
    setText(draft, variable, Kind::Variable, "type", type);
}

void setVariableValue(MachineDraft& draft, MachinePart variable, std::string_view json) {
    change(draft, variable, Kind::Variable, [&](JsonDraft& object) {
        Diagnostics problems;
        const std::optional<Json> value = parseJson(makeSource({}, std::string(json)), problems);
        if (json.empty()) {
            object.remove("value");
        } else if (value && problems.empty()) {
            FileEdit::set(object, "value",
                          JsonDraft::literal(std::string(json.substr(value->range.begin, value->range.size()))));
        } else {
            draft.refuse({&graph_messages::badValue, {shorten(json, 60)}});
        }
    });
}

} // namespace cantrip
