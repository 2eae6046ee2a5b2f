#include "core/bundle/gradual_reload.h"

#include "core/bundle/reload_plan.h"

#include <tuple>
#include <utility>

namespace cantrip {
namespace {

/// A game that changes its modules every frame gets its reload in one.
constexpr int mostFreshStarts = 3;

} // namespace

struct GradualReload::Progress {
    /// What a plan takes to stay as it is.
    using Ground = std::tuple<const vm::Program*, CataloguePtr, std::uint64_t, std::uint64_t>;

    Ground groundNow() const {
        return {&runtime->moduleCode(), runtime->library().sharedCatalogue(), BundleContents::loadsInto(*runtime),
                BundleContents::reloadsOf(*runtime)};
    }

    Steps all() {
        co_yield std::ranges::elements_of(reloadInSteps(runtime, &set, &report));
        co_yield std::ranges::elements_of(emptyOut(&set.changed.scripts));
    }

    Runtime* runtime;
    ReloadSet set;
    int starts = 0;
    Ground ground;
    std::optional<ReloadReport> report;
    bool hasReported = false;
    std::unique_ptr<PacedSteps> steps;
};

GradualReload::GradualReload(Runtime& runtime, ReloadSet set)
    : progress_(std::make_unique<Progress>(&runtime, std::move(set))) {}

GradualReload::~GradualReload() = default;

bool GradualReload::isDone() const {
    return progress_->steps && progress_->steps->isDone();
}

std::optional<ReloadReport> GradualReload::advance(std::chrono::steady_clock::duration time) {
    Progress& progress = *progress_;
    vm::Vm& machine = progress.runtime->machine();
    if (!machine.isIdle() || isDone()) {
        return std::nullopt;
    }
    const vm::Vm::Visit visit(machine);
    if (!progress.steps || (!progress.hasReported && progress.ground != progress.groundNow())) {
        ++progress.starts;
        progress.ground = progress.groundNow();
        progress.steps = std::make_unique<PacedSteps>(progress.all());
    }
    progress.steps->advance(progress.starts > mostFreshStarts ? std::chrono::steady_clock::duration::max() : time);
    progress.hasReported = progress.hasReported || progress.report;
    return std::exchange(progress.report, std::nullopt);
}

} // namespace cantrip
