#include "core/vm/runtime.h"

#include "core/vm/compile/compiler.h"

#include <cmath>

namespace cantrip {

using vm::Fiber;
using Visit = vm::Vm::Visit;

Runtime::Runtime(const Registry& game, RuntimeOptions options) {
    Diagnostics problems;
    std::shared_ptr<const vm::Bindings> bindings = game.bind(problems);
    catalogue_ = bindings->catalogue;
    vm_ = new vm::Vm(catalogue_, std::move(bindings), nullptr, std::move(options));
    for (const Diagnostic& problem : problems) {
        vm_->report({problem});
    }
    setModules({});
}

Runtime::Runtime(LibraryPtr library, Seam& outside, RuntimeOptions options)
    : vm_(new vm::Vm(library->sharedCatalogue(), nullptr, &outside, std::move(options))),
      catalogue_(library->sharedCatalogue()), modules_(&vm::compileModules(*vm_, std::move(library))) {}

Runtime::~Runtime() {
    vm_->close();
}

Diagnostics Runtime::setModules(const std::vector<SourcePtr>& modules) {
    const LibraryOptions options{vm_->limits(), vm_->bindings == nullptr};
    const auto library = std::make_shared<const Library>(catalogue_, modules, options);
    modules_ = vm::Pin(&vm::compileModules(*vm_, library));
    Diagnostics all;
    for (const CheckedSource& module : library->modules()) {
        all.insert(all.end(), module.diagnostics.begin(), module.diagnostics.end());
    }
    return all;
}

Diagnostics Runtime::extend(std::shared_ptr<const vm::Bindings> game) {
    catalogue_ = game->catalogue;
    vm_->extend(std::move(game));
    std::vector<SourcePtr> modules;
    for (const CheckedSource& module : library().modules()) {
        modules.push_back(module.source);
    }
    return setModules(modules);
}

Script Runtime::load(SourcePtr source, ScriptOptions options) {
    const Visit visit(*vm_);
    Script script(vm::compileScript(*vm_, *modules_.get(), std::move(source), std::move(options)));
    vm_->collectIfDue();
    return script;
}

Script Runtime::load(std::string name, std::string text, ScriptOptions options) {
    return load(makeSource(std::move(name), std::move(text)), std::move(options));
}

Variables Runtime::makeInstance() {
    return {*vm_, vm::Slot::pointer(vm::Tag::Table, vm_->heap.make<vm::Table>())};
}

Variables Runtime::globals() {
    return {*vm_, vm::Slot::pointer(vm::Tag::Table, vm_->globals)};
}

void Runtime::tick(double dt) {
    if (dt >= 0 && std::isfinite(dt)) {
        const Visit visit(*vm_);
        vm_->tick(dt);
    }
}

std::vector<WaitingRun> Runtime::waiting() const {
    std::vector<WaitingRun> found;
    forEachInRing(vm_->firstRun(), [&](Fiber& root) {
        forEachInTree(root, [&](const Fiber& fiber) {
            if (fiber.phase == Fiber::Phase::Waiting) {
                const StackEntry place = vm_->locate(fiber.pc - 1);
                found.push_back(
                    {Run(&root, root.state), std::string(place.source->text(place.range)), place, fiber.waitingSince});
            }
        });
    });
    return found;
}

void Runtime::cancelAll() {
    const Visit visit(*vm_);
    std::vector<Run> runs;
    forEachInRing(vm_->firstRun(), [&](Fiber& root) { runs.emplace_back(&root, root.state); });
    for (const Run& run : runs) {
        run.cancel();
    }
}

void Runtime::collectGarbage() {
    const Visit visit(*vm_);
    vm_->collect();
}

} // namespace cantrip
