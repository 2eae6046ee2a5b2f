#include "core/stage/reporter.h"

#include "core/stage/messages.h"
#include "core/stage/stage_limits.h"

#include <algorithm>
#include <cstdio>
#include <utility>

namespace cantrip::stage {

Reporter::Place Reporter::placeOf(const Failure& failure) {
    return {failure.diagnostic.source->id(), failure.diagnostic.range.begin, failure.diagnostic.message};
}

void Reporter::claim(const Run& failed, std::string_view object) {
    if (failed.failure() == nullptr) {
        return;
    }
    const Place place = placeOf(*failed.failure());
    const auto found = std::ranges::find_last(held_, place, placeOf).begin();
    if (found == held_.end()) {
        return;
    }
    const Failure failure = std::move(*found);
    held_.erase(found);
    // Whoever comes to that place next will meet the same limit.
    if (failure.diagnostic.code() == "limit" ? onlyOnce_.insert(place).second
                                             : ++inThisStep_[place] <= stage_limits::reports) {
        pass(failure, object);
    }
}

void Reporter::flush() {
    inThisStep_.clear();
    for (const Failure& failure : std::exchange(held_, {})) {
        if (onlyOnce_.insert(placeOf(failure)).second) {
            const SourcePtr& outermost =
                failure.stack.empty() ? failure.diagnostic.source : failure.stack.back().source;
            pass(failure, onlyCarrierOf(outermost->id().document));
        }
    }
}

std::string_view Reporter::onlyCarrierOf(const std::string& machine) const {
    std::vector<Thing*> carriers = cast_.all();
    std::erase_if(carriers, [&](const Thing* each) { return each->machineDocument != machine; });
    return carriers.size() == 1 ? std::string_view(carriers[0]->name) : std::string_view();
}

void Reporter::pass(const Failure& failure, std::string_view object) const {
    // The override's own failure has said it all.
    if (failure.diagnostic.message == &stage_messages::ownOverrideFailed) {
        return;
    }
    if (options_.report) {
        options_.report(failure, object);
    } else {
        static_cast<void>(std::fputs(render(failure, Language::English).c_str(), stderr));
    }
}

} // namespace cantrip::stage
