// A checked and compiled script. Copies share the code. It may outlive its runtime, and then runs nothing. After a hot
// reload (core/bundle/hot_reload.h) every copy stands for the new code.
#pragma once

#include "core/vm/run.h"
#include "core/vm/variables.h"

namespace cantrip {

class Script {
public:
    Script() = default;
    explicit Script(vm::Program& program) : program_(&program) {}

    /// Whether it can run. Running one that has errors reports the first and fails.
    explicit operator bool() const { return program() != nullptr && program()->entry != nullptr; }
    /// Its errors and warnings, then any errors of the modules.
    const Diagnostics& diagnostics() const;
    DomainId domain() const { return program() != nullptr ? program()->domain : noDomain; }

    /// Runs it until it ends or first waits. The common parameters come in their domain's order; any beyond the
    /// script's own domain are ignored.
    template <class... Commons>
    Run run(const Commons&... commons) const {
        return start(vm::Pack(commons...).arguments(), nullptr);
    }

    /// The same, with its variables kept in an instance.
    template <class... Commons>
    Run runWith(const Variables& instance, const Commons&... commons) const {
        return start(vm::Pack(commons...).arguments(), &instance);
    }

    /// For common parameters that are only known while running. With no game, some may be missing.
    Run runValues(std::span<const std::optional<Value>> commons, const Variables* instance = nullptr) const;

    /// Those of its last run, for `runValues`. They keep no object alive: one that is gone is missing, as all are
    /// before the first run.
    std::vector<std::optional<Value>> lastCommons() const;

    /// For the modules that are built on the machine.
    vm::Program* program() const {
        if (program_.get() != nullptr && program_.get()->isReplaced) [[unlikely]] {
            followReload();
        }
        return program_.get();
    }
    Run start(const vm::Arguments& commons, const Variables* instance) const {
        vm::prefetchCode(program_.remains());
        vm::Program* program = program_.get();
        if (program == nullptr || program->entry == nullptr || program->diversion != nullptr || instance != nullptr)
            [[unlikely]] {
            return startCarefully(commons, instance);
        }
        const vm::Vm::Visit visit(*program->vm);
        return program->vm->runScript(*program, commons, nullptr);
    }

private:
    Run startCarefully(const vm::Arguments& commons, const Variables* instance) const;
    void followReload() const;

    /// It moves on to reloaded code when it is next used, so that only one run takes the slow way.
    mutable vm::Pin<vm::Program> program_;
};

} // namespace cantrip
