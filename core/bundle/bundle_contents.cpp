#include "core/bundle/bundle_contents.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

struct BundleList {
    std::vector<std::weak_ptr<BundleContents>> loaded;
    std::uint64_t loads = 0;
    std::uint64_t reloads = 0;
};

BundleList& listOf(const Runtime& runtime) {
    std::shared_ptr<void>& list = runtime.machine().bundles;
    if (!list) {
        list = std::make_shared<BundleList>();
    }
    return *static_cast<BundleList*>(list.get());
}

} // namespace

std::shared_ptr<BundleContents> BundleContents::load(Runtime& runtime, Bundle bundle) {
    auto contents = std::make_shared<BundleContents>(runtime, std::move(bundle));
    BundleList& list = listOf(runtime);
    std::erase_if(list.loaded, [](const std::weak_ptr<BundleContents>& each) { return each.expired(); });
    list.loaded.push_back(contents);
    ++list.loads;
    return contents;
}

std::vector<std::shared_ptr<BundleContents>> BundleContents::allOf(const Runtime& runtime) {
    std::vector<std::shared_ptr<BundleContents>> held;
    for (const std::weak_ptr<BundleContents>& each : listOf(runtime).loaded) {
        if (!each.expired()) {
            held.push_back(each.lock());
        }
    }
    return held;
}

std::uint64_t BundleContents::loadsInto(const Runtime& runtime) {
    return listOf(runtime).loads;
}

std::uint64_t& BundleContents::reloadsOf(const Runtime& runtime) {
    return listOf(runtime).reloads;
}

BundleContents::BundleContents(Runtime& runtime, Bundle bundle)
    : moduleProblems(runtime.setModules(bundle.modules)), runtime_(runtime), bundle_(std::move(bundle)) {
    for (std::size_t index = 0; index < bundle_.scripts.size(); ++index) {
        scripts_[ScriptKey::of(bundle_.scripts[index].source->id())].index = index;
    }
    for (const SourcePtr& machine : bundle_.machines) {
        machineFiles_[machine->id().document] = machine;
    }
}

const Script* BundleContents::script(const ScriptKey& key) {
    const auto found = scripts_.find(key);
    if (found == scripts_.end() || !found->second.index) {
        return nullptr;
    }
    auto& [index, script] = found->second;
    if (!script) {
        script = runtime_.load(bundle_.scripts[*index].source, bundle_.scripts[*index].options);
    }
    return &*script;
}

const MachineType* BundleContents::machine(const std::string& document) {
    const MachineLoader load = [this](const std::string& wanted) { return machineFile(wanted); };
    const SourcePtr source = load(document);
    return source ? &machines_.try_emplace(document, runtime_, source, load).first->second : nullptr;
}

const BundledScript* BundleContents::find(const ScriptKey& key) const {
    const auto found = scripts_.find(key);
    return found != scripts_.end() && found->second.index ? &bundle_.scripts[*found->second.index] : nullptr;
}

bool BundleContents::isCompiled(const ScriptKey& key) const {
    const auto found = scripts_.find(key);
    return found != scripts_.end() && found->second.compiled;
}

SourcePtr BundleContents::machineFile(const std::string& document) const {
    const auto found = machineFiles_.find(document);
    return found == machineFiles_.end() ? nullptr : found->second;
}

bool BundleContents::hasRemoved(const ScriptKey& key) const {
    return (scripts_.contains(key) && find(key) == nullptr) ||
           (!key.isCell && machines_.contains(key.name) && !machineFiles_.contains(key.name));
}

void BundleContents::put(const BundledScript& script) {
    Entry& entry = scripts_[ScriptKey::of(script.source->id())];
    if (entry.index) {
        bundle_.scripts[*entry.index] = script;
    } else {
        entry.index = bundle_.scripts.size();
        bundle_.scripts.push_back(script);
    }
}

void BundleContents::putMachine(const SourcePtr& file) {
    SourcePtr& known = machineFiles_[file->id().document];
    if (known) {
        std::ranges::replace(bundle_.machines, known, file);
    } else {
        bundle_.machines.push_back(file);
    }
    known = file;
}

void BundleContents::putModules(std::vector<SourcePtr> modules) {
    bundle_.modules = std::move(modules);
    moduleProblems.clear();
}

std::optional<SourceId> BundleContents::remove(const ScriptKey& key) {
    if (const SourcePtr file = key.isCell ? nullptr : machineFile(key.name)) {
        machineFiles_.erase(key.name);
        std::erase(bundle_.machines, file);
        return file->id();
    }
    const auto found = scripts_.find(key);
    const std::optional<std::size_t> index = found != scripts_.end() ? found->second.index : std::nullopt;
    if (!index) {
        return std::nullopt;
    }
    // The last takes its place, so that no other moves.
    std::swap(bundle_.scripts[*index], bundle_.scripts.back());
    scripts_.at(ScriptKey::of(bundle_.scripts[*index].source->id())).index = index;
    found->second.index.reset();
    SourceId id = bundle_.scripts.back().source->id();
    bundle_.scripts.pop_back();
    return id;
}

} // namespace cantrip
