// Renames a state, variable or event together with its uses.
#include "core/assist/text_edit.h"
#include "core/graph/file_edit.h"
#include "core/graph/messages.h"
#include "core/graph/uses.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = graph_messages;
using Kind = MachinePart::Kind;

std::string renamedScript(const SourcePtr& script, const Renames& renames, const Library* library) {
    std::vector<TextEdit> edits;
    for (const Mention& mention : mentionsIn(script, library)) {
        if (const auto found = renames.find({mention.kind, mention.name}); found != renames.end()) {
            edits.push_back({mention.range, mention.isLiteral ? stringLiteral(found->second) : found->second});
        }
    }
    std::string text(script->text());
    if (!edits.empty()) {
        const TextEdit all = combined(text, edits);
        text.replace(all.range.begin, all.range.size(), all.text);
    }
    return text;
}

bool isBlank(std::string_view name) {
    const std::string plain = normalised(name);
    return plain.find_first_not_of(" \t\r\n") == std::string::npos;
}

/// A script in which the new name already means something, or in which a local of that name would hide the variable.
SourcePtr scriptThatClashes(const MachineDraft& draft, const std::string& from, const std::string& to) {
    const auto uses = [&](const SourcePtr& script, const std::string& name) {
        return std::ranges::count_if(mentionsIn(script, draft.library()), [&](const Mention& each) {
            return each.kind == Mention::Kind::Variable && each.name == name;
        });
    };
    const Renames renames{{{Mention::Kind::Variable, from}, to}};
    // A variable that nothing uses yet may take a name that scripts are waiting for.
    const bool isUsed = namesUsed(*draft.model(), Mention::Kind::Variable, draft.library()).contains(from);
    for (const ScriptSlot& slot : isUsed ? draft.model()->filledSlots() : std::vector<ScriptSlot>()) {
        SourcePtr script = draft.model()->script(slot);
        const auto before = uses(script, from);
        if (uses(script, to) > 0 ||
            (before > 0 && uses(makeSource({}, renamedScript(script, renames, draft.library())), to) != before)) {
            return script;
        }
    }
    return nullptr;
}

void refuseVariableName(MachineDraft& draft, const std::string& from, const std::string& to) {
    if (!isName(to)) {
        draft.refuse({&say::badVariableName, {to}});
        return;
    }
    if (draft.library() != nullptr) {
        const Catalogue& catalogue = draft.library()->catalogue();
        const std::string& domain = draft.model()->definition().domain.text;
        if (std::ranges::count(catalogue.commonParameters(catalogue.findDomain(domain)), to, &Parameter::name) > 0) {
            draft.refuse({&say::nameIsCommon, {to, domain}});
        }
    }
    if (const SourcePtr script = scriptThatClashes(draft, from, to)) {
        draft.refuse({&say::nameUsedInScript, {to, script->id().part}});
    }
}

} // namespace

std::set<std::string> namesUsed(const MachineModel& model, Mention::Kind kind, const Library* library) {
    std::set<std::string> names;
    for (const ScriptSlot& slot : model.filledSlots()) {
        const SourcePtr script = model.script(slot);
        if (kind == Mention::Kind::Event && !normalised(script->text()).contains("Send")) {
            continue;
        }
        for (Mention& mention : mentionsIn(script, library)) {
            if (mention.kind == kind) {
                names.insert(std::move(mention.name));
            }
        }
    }
    for (const MachinePart& part : kind == Mention::Kind::Event ? model.all(Kind::Transition) : MachineParts()) {
        names.insert(model.transition(part).on.text);
    }
    names.erase("");
    return names;
}

void renameUses(FileEdit& edit, const Renames& renames, const Library* library) {
    const MachineModel& model = edit.model();
    const auto follow = [&](MachinePart part, std::string_view key, Mention::Kind kind, const MachineText& name) {
        if (const auto found = renames.find({kind, name.text}); found != renames.end()) {
            FileEdit::setText(edit.node(part), key, found->second);
        }
    };
    follow(MachinePart::machine(), "start", Mention::Kind::State, model.definition().start);
    for (const MachinePart& part : model.all(Kind::Transition)) {
        follow(part, "to", Mention::Kind::State, model.transition(part).to);
        follow(part, "on", Mention::Kind::Event, model.transition(part).on);
    }
    for (const ScriptSlot& slot : model.filledSlots()) {
        edit.setScript(slot, renamedScript(model.script(slot), renames, library));
    }
}

void renamePart(MachineDraft& draft, MachinePart part, std::string_view name) {
    FileEdit edit(draft);
    const MachineModel& model = edit.model();
    const bool isNamed = part.kind == Kind::State || part.kind == Kind::Concurrent || part.kind == Kind::Variable;
    const std::string from = model.nameOf(part);
    const std::string to = part.kind == Kind::Variable ? normalised(name) : std::string(name);
    if (!model.has(part) || !(isNamed || part.isPanel()) || from == to) {
        return;
    }
    FileEdit::setText(edit.node(part), isNamed ? "name" : "text", to);
    if (isNamed) {
        std::vector<FileEdit::Survivor> all = edit.survivors(part.kind);
        if (isBlank(to)) {
            draft.refuse({&say::blankName});
        } else if (std::ranges::count(all, to, &FileEdit::Survivor::name) > 0) {
            draft.refuse({&say::nameTaken, {to}});
        }
        // Of several with one name, the uses are the first one's.
        const bool ownsUses =
            !from.empty() && std::ranges::find(all, from, &FileEdit::Survivor::name)->index == part.index;
        if (part.kind == Kind::Variable) {
            refuseVariableName(draft, ownsUses ? from : "", to);
        } else {
            all[part.index].name = to;
            edit.rekeyLayout(part.kind, all);
        }
        if (ownsUses && part.kind != Kind::Concurrent) {
            const auto kind = part.kind == Kind::State ? Mention::Kind::State : Mention::Kind::Variable;
            renameUses(edit, {{{kind, from}, to}}, draft.library());
        }
    }
    edit.commit();
}

void renameEvent(MachineDraft& draft, std::string_view event, std::string_view name) {
    if (event == name || event.empty()) {
        return;
    }
    FileEdit edit(draft);
    if (isBlank(name)) {
        draft.refuse({&say::blankName});
    } else if (namesUsed(edit.model(), Mention::Kind::Event, draft.library()).contains(std::string(name))) {
        draft.refuse({&say::nameTaken, {std::string(name)}});
    } else if (!draft.refusal()) {
        renameUses(edit, {{{Mention::Kind::Event, std::string(event)}, std::string(name)}}, draft.library());
        edit.commit();
    }
}

} // namespace cantrip
