// All that a game needs to run scripts:
//
//     cantrip::Registry game;                     // see registry.h
//     game.method("Heal", [](Unit& unit, int amount) { unit.hp += amount; });
//     cantrip::Runtime runtime(game);
//     const cantrip::Script skill = runtime.load("heal.pseudo", text, {.domain = "Skill"});
//     const cantrip::Run run = skill.run(caster, target, level);
//     runtime.tick(dt);                           // once a frame
//
// A runtime and its handles belong to one thread; only a `Completion` may be called from others. Nothing here throws
// for a script's mistake. A method may do anything, including run scripts, cancel runs and destroy the runtime.
#pragma once

#include "core/check/library.h"
#include "core/vm/registry.h"
#include "core/vm/script.h"

namespace cantrip {

/// A run that is waiting, or one waiting branch of it.
struct WaitingRun {
    Run run;
    /// The method that it waits on, as the script spells it, and where.
    std::string method;
    StackEntry place;
    double since = 0;
};

class Runtime {
public:
    /// Takes what is registered now. Mistakes in the registrations are reported, and spoil only their own entries.
    explicit Runtime(const Registry& game, RuntimeOptions options = {});
    /// With no game. The seam must outlive the runtime.
    Runtime(LibraryPtr library, Seam& outside, RuntimeOptions options = {});
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    /// Runs under way just end: their cleanups would call a game that may be half gone. `cancelAll` runs them.
    ~Runtime();

    const Catalogue& catalogue() const { return vm_->catalogue(); }

    const Library& library() const { return *modules_.get()->details->library; }
    const LibraryPtr& sharedLibrary() const { return modules_.get()->details->library; }

    /// The enabled modules, in the project's order, for the scripts that are loaded from now on. Gives their errors
    /// and warnings; while there are errors, no script that is loaded can run.
    Diagnostics setModules(const std::vector<SourcePtr>& modules);
    Script load(SourcePtr source, ScriptOptions options = {});
    Script load(std::string name, std::string text, ScriptOptions options = {});

    /// Any of the game's values as scripts would get it, such as an object as a handle. [NULL] if they cannot.
    template <class T>
    Value valueOf(const T& value) {
        try {
            return vm::toValue(*vm_, vm::slotOf(*vm_, value));
        } catch (const vm::Fault&) {
            return {};
        }
    }

    Variables makeInstance();
    Variables globals();

    /// Advances the clock and resumes what is due. Does nothing from inside a script, or if `dt` is negative or not
    /// finite.
    void tick(double dt);
    double time() const { return vm_->clock.now(); }

    /// In the order that the runs first waited.
    std::vector<WaitingRun> waiting() const;
    void cancelAll();

    /// What scripts hold, garbage included until `collectGarbage`. Collecting is otherwise automatic.
    std::size_t heapBytes() const { return vm_->heap.bytes(); }
    void collectGarbage();

    /// For the modules that are built on the machine, such as recording.
    vm::Vm& machine() const { return *vm_; }
    vm::Program& moduleCode() const { return *modules_.get(); }
    void setModuleCode(vm::Program& modules) { modules_ = vm::Pin(&modules); }
    /// For a binding whose game registers as it goes. Every entry of the old bindings must keep its index, and they
    /// must outlive the runtime. Scripts that are loaded from now on can use the new entries.
    Diagnostics extend(std::shared_ptr<const vm::Bindings> game);

private:
    /// Owned, but it deletes itself: a script may be running when the runtime is destroyed.
    vm::Vm* vm_ = nullptr;
    CataloguePtr catalogue_;
    vm::Pin<vm::Program> modules_;
};

} // namespace cantrip
