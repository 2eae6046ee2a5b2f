// Passes failures on with the names of their objects, and keeps one mistake from becoming a flood.
#pragma once

#include "core/stage/cast.h"

#include <set>
#include <tuple>

namespace cantrip::stage {

class Reporter {
public:
    Reporter(const StageOptions& options, const Cast& cast) : options_(options), cast_(cast) {}

    /// The runtime reports a failure before anyone can tell whose run it ended.
    void hold(const Failure& failure) { held_.push_back(failure); }
    void claim(const Run& failed, std::string_view object);
    /// Between steps. What nobody has claimed is a machine's, which would fail again in every step.
    void flush();
    /// A script has changed, so what was reported once is news again.
    void startAfresh() { onlyOnce_.clear(); }

private:
    using Place = std::tuple<SourceId, std::uint32_t, const Message*>;

    static Place placeOf(const Failure& failure);
    std::string_view onlyCarrierOf(const std::string& machine) const;
    void pass(const Failure& failure, std::string_view object) const;

    const StageOptions& options_;
    const Cast& cast_;
    std::vector<Failure> held_;
    std::map<Place, int> inThisStep_;
    std::set<Place> onlyOnce_;
};

} // namespace cantrip::stage
