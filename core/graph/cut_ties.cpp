#include "core/graph/cut_ties.h"

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;

JsonDraft newObject() {
    return JsonDraft::container(Json::Kind::Object, JsonDraft::Shape::Usual);
}

bool isLost(const MachineModel& model, const Json* name) {
    return name != nullptr && !name->text.empty() && !model.findState(name->text);
}

void restoreTransition(FileEdit& edit, const Json& tie) {
    const Json* from = tie.find("from");
    const Json* priority = tie.find("priority");
    const Json* transition = tie.find("transition");
    const std::optional<MachinePart> owner =
        from != nullptr ? edit.model().findState(from->text) : MachinePart::anyState();
    if (!owner || priority == nullptr || transition == nullptr || !isLost(edit.model(), transition->find("to"))) {
        return;
    }
    const MachinePart added = edit.append(MachinePart::transition(*owner, 0), JsonDraft::copyOf(*transition));
    JsonDraft& list = edit.listOf(added);
    if (const std::int64_t place = priority->toInt().value_or(-1); place >= 0 && place < std::ssize(list.items()) - 1) {
        list.move(list.items().back().get(), list.items()[static_cast<std::size_t>(place)].get());
    }
}

} // namespace

JsonDraft tiesOf(const MachineModel& model, const std::set<MachinePart>& cut) {
    const auto isCut = [&](const MachineText& name) {
        const std::optional<MachinePart> state = model.findState(name.text);
        return state && cut.contains(*state);
    };
    JsonDraft ties = newObject();
    if (isCut(model.definition().start)) {
        ties.set("start", JsonDraft::string(model.definition().start.text));
    }
    JsonDraft& incoming = ties.set("incoming", JsonDraft::container(Json::Kind::List, JsonDraft::Shape::Block));
    for (const MachinePart& part : model.all(Kind::Transition)) {
        if (!cut.contains(part.owner()) && isCut(model.transition(part).to)) {
            JsonDraft& tie = incoming.append(newObject());
            if (part.owner().kind == Kind::State) {
                tie.set("from", JsonDraft::string(model.nameOf(part.owner())));
            }
            tie.set("priority", JsonDraft::literal(std::to_string(part.priority)));
            tie.set("transition", JsonDraft::copyOf(*model.jsonOf(part)));
        }
    }
    return ties;
}

void restoreTies(FileEdit& edit, const Json& ties) {
    const MachineModel& model = edit.model();
    // The first state took over. Any other start has been chosen since.
    if (const Json* start = ties.find("start");
        isLost(model, start) && model.findState(model.definition().start.text) == MachinePart::state(0)) {
        FileEdit::setText(edit.root(), "start", start->text);
    }
    if (const Json* incoming = ties.find("incoming")) {
        for (const Json& tie : incoming->items) {
            restoreTransition(edit, tie);
        }
    }
}

} // namespace cantrip
