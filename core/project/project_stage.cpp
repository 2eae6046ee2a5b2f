#include "core/project/project_stage.h"

#include "core/catalogue/catalogue_file.h"
#include "core/check/code.h"
#include "core/check/stage_names.h"
#include "core/project/messages.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <iterator>
#include <ranges>

namespace cantrip {
namespace {

bool isObjectScript(const SourcePtr& source) {
    return dialectOf(source->id().document) == Dialect::Object;
}

template <class Entry>
void addUnlessTaken(std::vector<Entry>& games, std::vector<Entry>& stages) {
    const std::set<std::string> taken(std::from_range, games | std::views::transform(&Entry::name));
    std::erase_if(stages, [&](const Entry& each) { return taken.contains(each.name); });
    games.append_range(stages);
}

/// Tells what needs the studio's stage from what a game can run.
class StageSorter {
public:
    explicit StageSorter(const Catalogue& catalogue)
        : catalogue_(catalogue), stage_(catalogue.findDomain(stage_names::domain)) {}

    bool isStage(DomainId domain) const { return stage_ != noDomain && domain == stage_; }

    bool isForStage(const Function& function) const {
        const auto isThing = [&](Type type) {
            return type.kind == TypeKind::Object && catalogue_.type(type.id).name == stage_names::thingType;
        };
        const Method* base = function.standsInFor != nullptr ? function.standsInFor : function.hidden;
        return isStage(function.domain) || (base != nullptr && isStage(base->domain)) ||
               std::ranges::any_of(function.parameters, isThing, &Parameter::type);
    }

private:
    const Catalogue& catalogue_;
    DomainId stage_;
};

} // namespace

StageFiles stageFilesOf(const Project& project) {
    StageFiles files{.objectScripts = project.objectScripts()};
    std::ranges::transform(project.library()->modules(), std::back_inserter(files.modules), &CheckedSource::source);
    std::erase_if(files.modules, isObjectScript);
    std::ranges::transform(project.machines(), std::back_inserter(files.machines), &ProjectMachine::source);
    return files;
}

bool addStudioStage(CatalogueDraft& draft) {
    if (std::ranges::contains(draft.domains, stage_names::domain, &DomainDraft::name)) {
        return false;
    }
    CatalogueDraft stage;
    Diagnostics none;
    readCatalogue(stageCatalogue(), stage, none);
    std::set<std::string> taken;
    for (const MethodDraft& method : draft.methods) {
        taken.insert(method.name);
        taken.insert_range(method.aliases);
    }
    std::erase_if(stage.methods, [&](const MethodDraft& each) { return taken.contains(each.name); });
    for (MethodDraft& method : stage.methods) {
        std::erase_if(method.aliases, [&](const std::string& alias) { return taken.contains(alias); });
    }
    draft.methods.append_range(stage.methods);
    draft.domains.append_range(stage.domains);
    addUnlessTaken(draft.types, stage.types);
    return true;
}

std::set<std::string> documentsNamedBy(const Scene& scene) {
    std::set<std::string> paths;
    for (const SceneObject& object : scene.objects) {
        paths.insert({object.script, object.machine});
    }
    paths.erase("");
    std::set<std::string> documents;
    for (const std::string& path : paths) {
        if (!pathFromUtf8(path).has_root_path()) {
            documents.insert(documentNamed(*scene.file, path));
        }
    }
    return documents;
}

Diagnostics sceneProblems(std::span<const ProjectScene> scenes,
                          const std::function<bool(const std::string&)>& isThere) {
    Diagnostics problems;
    for (const ProjectScene& each : scenes) {
        const Scene& scene = *each.scene;
        problems.append_range(each.unreadable ? Diagnostics{*each.unreadable} : scene.problems);
        std::set<std::string_view> seen{""};
        for (const auto& [object, place] : std::views::zip(scene.objects, scene.places)) {
            for (const std::string* path : {&object.script, &object.machine}) {
                if (seen.insert(*path).second && !isThere(documentNamed(*scene.file, *path))) {
                    problems.push_back({&project_messages::sceneLacksFile, each.source, place, {object.name, *path}});
                }
            }
        }
    }
    return problems;
}

void leaveOutStage(const Project& project, Bundle& bundle, Diagnostics& problems) {
    const Library& library = *project.library();
    const StageSorter sorter(library.catalogue());
    for (const CheckedSource& module : library.modules()) {
        const auto isForStage = [&](const auto& function) { return sorter.isForStage(*function); };
        const auto first = std::ranges::find_if(module.code->functions, isForStage);
        if (isObjectScript(module.source) ||
            (first != module.code->functions.end() && std::ranges::all_of(module.code->functions, isForStage))) {
            std::erase(bundle.modules, module.source);
        } else if (first != module.code->functions.end()) {
            problems.push_back({&project_messages::needsStudioStage, module.source,
                                module.tree->token(module.tree->node((*first)->node).token).range});
        }
    }
    CheckedMachines known;
    for (const ProjectMachine& machine : project.machines()) {
        if (sorter.isStage(project.check(machine, known)->domain)) {
            std::erase(bundle.machines, machine.source);
        }
    }
    std::erase_if(bundle.scripts, [](const BundledScript& each) { return isObjectScript(each.source); });
    for (const BundledScript& script : bundle.scripts) {
        const bool mayBeStage = script.options.domain.empty() || script.options.domain == stage_names::domain ||
                                script.source->text().contains(stage_names::domain);
        if (mayBeStage && sorter.isStage(checkScript(script.source, library, script.options).domain)) {
            problems.push_back({&project_messages::needsStudioStage, script.source});
        }
    }
}

} // namespace cantrip
