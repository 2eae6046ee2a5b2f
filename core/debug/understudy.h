// What running a script and running a machine with no game have in common.
#pragma once

#include "core/debug/rehearsal.h"
#include "core/vm/options.h"
#include "core/vm/seam.h"

namespace cantrip {

/// Answers for a game that is not there, once the recording and the stand-ins have had their turn.
class Understudy final : public Seam {
public:
    explicit Understudy(const Rehearsal& rehearsal) : rehearsal_(rehearsal) {}

    Answer call(const Method& method, std::span<const Value> arguments, bool resultNeeded) override;

    bool isStopped() const { return rehearsal_.stop != nullptr && rehearsal_.stop->load(); }
    /// Without `print`. Failures go to the result.
    RuntimeOptions runtimeOptions(RehearsalResult& result) const;
    std::vector<std::optional<Value>> commonParameters(DomainId domain) const;

private:
    const Rehearsal& rehearsal_;
};

} // namespace cantrip
