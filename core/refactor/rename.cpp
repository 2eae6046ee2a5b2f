#include "core/refactor/rename.h"

#include "core/assist/project_file_edits.h"
#include "core/check/code.h"
#include "core/graph/edits.h"
#include "core/refactor/messages.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = refactor_messages;
using Kind = Symbol::Kind;
using Role = Occurrence::Role;

class Renamer {
public:
    Renamer(const Project& project, Subject subject, std::string_view newName, std::string within, StopSignal stop)
        : project_(project), subject_(std::move(subject)), newName_(normalised(newName)), within_(std::move(within)),
          stop_(stop) {}

    Result<ProjectChange> plan() {
        if (std::optional<Refusal> refusal = refuseAtOnce()) {
            return *std::move(refusal);
        }
        if (newName_ == subject_.spelling) {
            return ProjectChange();
        }
        visitScripts(
            project_, [this](const Source& script) { return concerns(script); },
            [this](const CheckedSource& script) { collect(script); }, stop_);
        ProjectChange change = changeOf(project_, edits_);
        if (symbol().kind == Kind::Blackboard) {
            renameOnBlackboards(change);
        }
        checkDefinitions();
        refusal_ = refusal_ ? refusal_ : objectionTo(project_, change);
        if (!refusal_ && !change.documents.empty()) {
            compareMeanings(*projectAfter(project_, change));
        }
        if (refusal_) {
            return *refusal_;
        }
        addCautions(change.cautions);
        return change;
    }

private:
    /// A script that has the old name or the new.
    struct Reading {
        SourcePtr source;
        std::vector<Occurrence> occurrences;
    };

    const Symbol& symbol() const { return subject_.symbol; }

    void refuse(const Message& message, std::vector<std::string> arguments) {
        refusal_ = refusal_.value_or(Refusal{&message, std::move(arguments)});
    }

    bool isWithin(const std::string& document) const { return within_.empty() || isAtOrBelow(document, within_); }

    std::optional<Refusal> refuseAtOnce() {
        if (std::optional<Refusal> refusal = whyNotRenamable(subject_)) {
            return refusal;
        }
        if (!isName(newName_) || newName_ == "base") {
            return Refusal{&say::notAName, {newName_}};
        }
        if (!project_.libraryIsComplete()) {
            return Refusal{&say::libraryIncomplete, {}};
        }
        if (symbol().kind == Kind::Blackboard) {
            documents_ = relativesOf(project_, subject_.script.document);
        } else if (symbol().kind != Kind::Method && !mayBeImported(symbol())) {
            documents_ = {subject_.script.document};
        }
        for (const std::string& document : scriptDocuments(project_)) {
            const ProjectMachine* machine = project_.findMachine(document);
            const bool mayConcern = machine == nullptr || machine->source->text().empty() || concerns(*machine->source);
            if (isWithin(document) && mayConcern && (documents_.empty() || documents_.contains(document)) &&
                hidesScripts(project_, document)) {
                return Refusal{&say::unreadable, {document}};
            }
        }
        return std::nullopt;
    }

    bool concerns(const Source& script) const {
        return documents_.empty() ? mayMention(script, subject_.spelling) || mayMention(script, newName_)
                                  : documents_.contains(script.id().document) && !isAnotherCell(script, symbol());
    }

    bool isMeant(const Occurrence& each) const { return each.symbol == symbol() && each.spelling == subject_.spelling; }

    void collect(const CheckedSource& script) {
        const SourceId& id = script.source->id();
        const Reading& reading = readings_[id] = {script.source, occurrencesIn(script, project_)};
        const bool inScope = isWithin(id.document) &&
                             (symbol().script.document.empty() || symbol().script == id || mayBeImported(symbol()));
        ScriptEdits& edits = edits_.emplace_back(ScriptEdits{script.source});
        for (const Occurrence& each : reading.occurrences) {
            if (isMeant(each)) {
                definedInProject_ = definedInProject_ || each.role == Role::Definition;
                usedOutside_ = usedOutside_ || !inScope;
                if (inScope) {
                    edits.edits.push_back({each.range, each.isLiteral ? stringLiteral(newName_) : newName_});
                }
            } else if (inScope && each.symbol.kind == Kind::Unclear && each.spelling == subject_.spelling) {
                refuse(say::brokenScript, {placeOf(*script.source, each.range), each.spelling});
            }
        }
        if (inScope && symbol().kind == Kind::Variable) {
            const CheckedCode& code = *script.code;
            if ((symbol().number == 0 ? code.main : code.functions[symbol().number - 1]->body).needsVariableTable) {
                refuse(say::computedNames, {symbol().name});
            }
        }
    }

    void renameOnBlackboards(ProjectChange& change) {
        change.documents.clear();
        for (const std::string& document : documents_) {
            const SourcePtr file = documentText(project_, document);
            MachineDraft draft(std::make_shared<const MachineModel>(file), project_.library().get());
            const MachineModelPtr model = draft.model();
            for (const MachinePart& part : model->all(MachinePart::Kind::Variable)) {
                if (model->nameOf(part) == newName_) {
                    refuse(say::nameTaken, {newName_, document});
                } else if (model->nameOf(part) == symbol().name) {
                    renamePart(draft, part, newName_);
                    const Range name = model->definition().variables[part.index].name.range;
                    change.scripts.push_back({file, {{name, quoteJson(newName_)}}});
                }
            }
            refusal_ = refusal_ ? refusal_ : draft.refusal();
            if (draft.model() != model) {
                change.documents.push_back(
                    {document, std::string(file->text()), std::string(draft.model()->file()->text())});
            }
        }
    }

    void checkDefinitions() {
        if (definedInProject_ && usedOutside_) {
            refuse(say::usedOutside, {symbol().name, within_});
        }
        const bool isFunction = symbol().kind == Kind::Function || (symbol().kind == Kind::Method && definedInProject_);
        if (isFunction && project_.library()->find(newName_) != nullptr) {
            refuse(say::methodExists, {newName_});
        }
    }

    void compareMeanings(const Project& after) {
        Symbol expected = symbol();
        expected.name = newName_;
        if (symbol().kind == Kind::Method) {
            expected = methodSymbol(*after.library(), newName_);
        }
        // A game's method may have uses under its new name already. Anything else would be merged with another.
        const bool mayJoin = symbol().kind == Kind::Method && !definedInProject_;
        const auto compare = [&](const CheckedSource& script) {
            const auto reading = readings_.find(script.source->id());
            if (reading == readings_.end()) {
                return;
            }
            const std::vector<Occurrence>& before = reading->second.occurrences;
            const std::vector<Occurrence> now = occurrencesIn(script, after);
            for (std::size_t index = 0; index < before.size(); ++index) {
                const Occurrence& was = before[index];
                const bool renamed = isMeant(was) && isWithin(script.source->id().document);
                const bool merges = !renamed && was.symbol == expected &&
                                    (symbol().kind == Kind::Variable || (!mayJoin && was.role != Role::Use));
                if (merges || index >= now.size() || !keepsMeaning(was, now[index], renamed ? &expected : nullptr)) {
                    return refuse(say::nameTaken, {newName_, placeOf(*reading->second.source, was.range)});
                }
            }
        };
        visitScripts(after, [this](const Source& script) { return readings_.contains(script.id()); }, compare, stop_);
    }

    bool keepsMeaning(const Occurrence& was, const Occurrence& now, const Symbol* renamedTo) const {
        if (renamedTo != nullptr) {
            return now.symbol == *renamedTo;
        }
        // `base` follows its override, and a block's parameters are known only while its method is.
        if (symbol().kind == Kind::Method && was.spelling != newName_ && was.spelling != subject_.spelling) {
            return true;
        }
        if (symbol().kind == Kind::Method && was.symbol.kind == now.symbol.kind && was.symbol.kind != Kind::Function) {
            return true;
        }
        return now.symbol == was.symbol || (was.symbol == symbol() && was.spelling == "base");
    }

    /// A script that reads a variable of this name and never sets it may be sharing an instance with this one.
    std::optional<std::string> possibleSharer() const {
        std::optional<std::string> sharer;
        const auto look = [&](const CheckedSource& script) {
            const bool onlyReads = std::ranges::any_of(script.code->main.variables, [&](const Variable& each) {
                return each.kind == Variable::Kind::Flat && !each.isSet && each.name == symbol().name;
            });
            sharer = onlyReads && !sharer ? script.source->id().label() : sharer;
        };
        const auto wanted = [&](const Source& each) {
            return mayMention(each, symbol().name) && mayMention(each, "Var");
        };
        visitScripts(project_, wanted, look, stop_);
        return sharer;
    }

    /// A script whose `Write` has this variable's name in its text, which may be meant for any object.
    std::optional<std::string> possibleWriter() const {
        std::optional<std::string> writer;
        const auto look = [&](const CheckedSource& script) {
            const bool writes = std::ranges::any_of(script.tree->tokens(), [&](const Token& token) {
                return token.kind == TokenKind::String && script.source->text(token.range).contains(symbol().name);
            });
            writer = writes && !writer ? script.source->id().label() : writer;
        };
        const auto wanted = [&](const Source& each) {
            return mayMention(each, symbol().name) && (mayMention(each, "Write") || mayMention(each, "写入"));
        };
        if (dialectOf(symbol().script.document) == Dialect::Object) {
            visitScripts(project_, wanted, look, stop_);
        }
        return writer;
    }

    void addCautions(std::vector<Refusal>& cautions) const {
        if (symbol().kind == Kind::Method && !definedInProject_ && project_.library()->find(newName_) == nullptr) {
            cautions.push_back({&say::notInCatalogue, {newName_}});
        } else if (symbol().kind == Kind::Blackboard) {
            cautions.push_back({&say::gameMayUseName, {symbol().name}});
        } else if (symbol().kind == Kind::Variable && symbol().number == 0) {
            if (const std::optional<std::string> sharer = possibleSharer()) {
                cautions.push_back({&say::mayBeShared, {*sharer, symbol().name}});
            }
            if (const std::optional<std::string> writer = possibleWriter()) {
                cautions.push_back({&say::mayBeWritten, {*writer, symbol().name}});
            }
        }
    }

    const Project& project_;
    Subject subject_;
    std::string newName_;
    std::string within_;
    StopSignal stop_;
    /// Where it can be used; empty for everywhere.
    std::set<std::string> documents_;
    std::map<SourceId, Reading> readings_;
    std::vector<ScriptEdits> edits_;
    bool definedInProject_ = false;
    bool usedOutside_ = false;
    std::optional<Refusal> refusal_;
};

std::vector<SourceId> objectScriptsDefining(const Project& project, const std::string& name,
                                            const std::string& within) {
    std::vector<SourceId> homes;
    for (const SourcePtr& script : project.objectScripts()) {
        if ((within.empty() || isAtOrBelow(script->id().document, within)) && mayMention(*script, name)) {
            const CheckedSource checked = checkScript(script, *project.library());
            if (std::ranges::any_of(checked.code->functions,
                                    [&](const auto& function) { return function->name == name; })) {
                homes.push_back(script->id());
            }
        }
    }
    return homes;
}

} // namespace

std::optional<Refusal> whyNotRenamable(const Subject& subject) {
    switch (subject.symbol.kind) {
    case Kind::Method:
    case Kind::Function:
        if (subject.spelling == "base" || subject.spelling == "NewAction" || subject.spelling == "NewFunc") {
            return Refusal{&say::partOfLanguage, {subject.spelling}};
        }
        return std::nullopt;
    case Kind::Variable:
        return subject.definition ? std::nullopt : std::optional(Refusal{&say::setElsewhere, {subject.spelling}});
    case Kind::Local:
    case Kind::Blackboard: return std::nullopt;
    case Kind::Row: return Refusal{&say::partOfLanguage, {subject.spelling}};
    case Kind::Column: return Refusal{&say::namedByHeader, {subject.spelling}};
    case Kind::Id: return Refusal{&say::idOfRow, {subject.spelling}};
    case Kind::State: return Refusal{&say::nameOfState, {subject.spelling}};
    case Kind::Unclear: return Refusal{&say::brokenScript, {subject.script.label(), subject.spelling}};
    default: return Refusal{&say::namedByGame, {subject.spelling}};
    }
}

Result<ProjectChange> planRename(const Project& project, const Subject& subject, std::string_view newName,
                                 StopSignal stop) {
    return Renamer(project, subject, newName, {}, stop).plan();
}

Result<ProjectChange> planMethodRename(const Project& project, std::string_view oldName, std::string_view newName,
                                       const std::string& within, StopSignal stop) {
    const std::string spelling = normalised(oldName);
    if (!isName(spelling)) {
        return Refusal{&say::notAName, {spelling}};
    }
    Subject subject{methodSymbol(*project.library(), spelling), spelling};
    if (project.library()->find(spelling) == nullptr) {
        const std::vector<SourceId> homes = objectScriptsDefining(project, spelling, within);
        if (homes.size() > 1) {
            return Refusal{&say::definedInSeveral, {spelling, homes[0].label(), homes[1].label()}};
        }
        if (!homes.empty()) {
            // The path has picked the function, whose importers may be anywhere.
            return Renamer(project, {{Kind::Function, spelling, homes[0]}, spelling, homes[0]}, newName, {}, stop)
                .plan();
        }
    }
    return Renamer(project, std::move(subject), newName, within, stop).plan();
}

} // namespace cantrip
