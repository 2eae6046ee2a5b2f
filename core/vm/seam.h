// The seam between scripts and the outside. A runtime with a game binds its methods straight into the code; a runtime
// without one sends each call here, unless the project has a stand-in for it.
#pragma once

#include "core/catalogue/method.h"
#include "core/vm/tracer.h"

#include <span>

namespace cantrip {

struct Answer {
    AnswerSource source = AnswerSource::Skipped;
    /// Of the method's result type. With none, a call whose result is needed is the failure [no-stand-in].
    std::optional<Value> value;
};

class Seam {
public:
    virtual ~Seam() = default;

    virtual Answer call(const Method& method, std::span<const ValueView> arguments, bool resultNeeded) = 0;
};

} // namespace cantrip
