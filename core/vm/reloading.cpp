#include "core/vm/reloading.h"

#include <algorithm>

namespace cantrip::vm {

void replaceScript(const HeldScript& script, Program& next) {
    const Program& old = *script.current.get();
    const auto shared = std::ranges::mismatch(old.commonTypes, next.commonTypes).in1 - old.commonTypes.begin();
    std::copy_n(old.lastCommons, shared, next.lastCommons);
    const auto redirect = [&](const Pin<Program>& pin) {
        Program& replaced = *pin.get();
        replaced.isReplaced = true;
        replaced.details->successor = &next;
        // `Script::run` already tests this, so a reload adds nothing to it.
        replaced.diversion = &replaced;
    };
    redirect(script.current);
    // Straight to the newest, so that a handle which is never used does not keep every version in between.
    std::ranges::for_each(script.earlier, redirect);
}

} // namespace cantrip::vm
