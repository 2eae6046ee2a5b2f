// What a `LoadedBundle` is inside. Its runtime knows of it, so that a hot reload can add to it and change it.
#pragma once

#include "core/bundle/bundle.h"
#include "core/fsm/machine.h"

#include <unordered_map>

namespace cantrip {

/// What a game finds a script by: a file's document, or a cell's part, which stays when its table moves to another
/// file.
struct ScriptKey {
    bool isCell = false;
    std::string name;

    static ScriptKey of(const SourceId& id) { return {!id.part.empty(), id.part.empty() ? id.document : id.part}; }
    bool operator==(const ScriptKey&) const = default;

    struct Hash {
        std::size_t operator()(const ScriptKey& key) const { return std::hash<std::string>()(key.name); }
    };
};

template <class T>
using ByScriptKey = std::unordered_map<ScriptKey, T, ScriptKey::Hash>;

class BundleContents {
public:
    static std::shared_ptr<BundleContents> load(Runtime& runtime, Bundle bundle);
    /// Those that the game still holds, and how many it has ever loaded.
    static std::vector<std::shared_ptr<BundleContents>> allOf(const Runtime& runtime);
    static std::uint64_t loadsInto(const Runtime& runtime);
    /// How many hot reloads have been carried out, which counts them itself.
    static std::uint64_t& reloadsOf(const Runtime& runtime);

    BundleContents(Runtime& runtime, Bundle bundle);

    /// These compile what is not compiled yet. Each is null if there is none.
    const Script* script(const ScriptKey& key);
    const MachineType* machine(const std::string& document);

    const Bundle& bundle() const { return bundle_; }
    const BundledScript* find(const ScriptKey& key) const;
    bool isCompiled(const ScriptKey& key) const;
    SourcePtr machineFile(const std::string& document) const;
    /// A script or machine that it once had.
    bool hasRemoved(const ScriptKey& key) const;

    // None of these touches what is compiled.
    void put(const BundledScript& script);
    void putMachine(const SourcePtr& file);
    void putModules(std::vector<SourcePtr> modules);
    /// A script or a machine. Gives its id if there was one.
    std::optional<SourceId> remove(const ScriptKey& key);

    Diagnostics moduleProblems;

private:
    struct Entry {
        /// In the bundle's scripts. One that is removed stays here, since the game may point at it.
        std::optional<std::size_t> index;
        std::optional<Script> compiled;
    };

    Runtime& runtime_;
    Bundle bundle_;
    ByScriptKey<Entry> scripts_;
    std::unordered_map<std::string, SourcePtr> machineFiles_;
    std::unordered_map<std::string, MachineType> machines_;
};

} // namespace cantrip
