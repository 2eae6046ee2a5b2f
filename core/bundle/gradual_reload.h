// A hot reload that takes only so much of each frame, however large the project. The game plays on with its old code
// meanwhile, and then gets all the new at once.
#pragma once

#include "core/bundle/hot_reload.h"

#include <chrono>
#include <memory>
#include <optional>

namespace cantrip {

class GradualReload {
public:
    /// It may outlive the runtime, but must not be advanced then.
    GradualReload(Runtime& runtime, ReloadSet set);
    GradualReload(const GradualReload&) = delete;
    GradualReload& operator=(const GradualReload&) = delete;
    ~GradualReload();

    /// Works for about that long, and gives the report in the call that carries the reload out. Does nothing from
    /// inside a script or a tick. It begins again if the game has changed its methods, modules or bundles.
    std::optional<ReloadReport> advance(std::chrono::steady_clock::duration time);
    /// After the report it may still have things to free.
    bool isDone() const;

private:
    struct Progress;
    std::unique_ptr<Progress> progress_;
};

} // namespace cantrip
