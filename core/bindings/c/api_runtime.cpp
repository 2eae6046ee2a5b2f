// cantrip.h: the runtime, its handles and its objects.
#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"
#include "core/vm/execute/pending_call.h"
#include "core/vm/execute/value_text.h"

#include <cmath>

using namespace cantrip;
using namespace cantrip::c;

namespace {

CantripRuntime takeSeat(const CantripOptions& options) {
    for (std::size_t place = 0; place < seats.size(); ++place) {
        Seat& seat = seats[place];
        const std::scoped_lock lock(seat.mutex);
        if (seat.handle == 0) {
            // The objects outlast the session, since its end lets go of them all. `cantrip_destroy` deletes both.
            auto objects = std::make_unique<Objects>(options.release != nullptr);
            seat.session = new Session(newHandle(place), options, *objects);
            static_cast<void>(objects.release());
            seat.thread = thisThread();
            return seat.handle = seat.session->handle;
        }
    }
    refuse(CANTRIP_REFUSED, c_messages::tooMany, std::to_string(mostRuntimes));
}

void release(Session& session, CantripHandle handle) {
    session.handles.requireGiven(handle);
    if (auto* machine = session.handles.find<Machine>(handle)) {
        // Now, although a call that is under way may share it.
        session.contexts.setFor(*machine, {});
        *machine = Machine();
    }
    releaseBundle(session, handle);
    session.handles.remove(handle);
}

void releaseObjects(Session& session) {
    session.objects.release(session.options.release, session.options.user);
}

} // namespace

int32_t cantrip_version() {
    return CANTRIP_VERSION;
}

CantripStatus cantrip_create(const CantripOptions* options, CantripRuntime* runtime) {
    try {
        required(runtime, "runtime") = 0;
        *runtime = takeSeat(options != nullptr ? *options : CantripOptions{});
        return CANTRIP_OK;
    } catch (...) {
        return statusOfException(Language::English);
    }
}

CantripStatus cantrip_destroy(CantripRuntime runtime) {
    const CantripStatus status = enter(runtime, [](Session& session) {
        session.requireOutermost();
        // While their last callbacks can still use the runtime.
        std::exchange(session.link, nullptr).reset();
        std::exchange(session.recorder, nullptr).reset();
    });
    if (status != CANTRIP_OK) {
        return status;
    }
    Seat& seat = seatOf(runtime);
    std::unique_ptr<Session> session;
    {
        const std::scoped_lock lock(seat.mutex);
        seat.handle = 0;
        seat.thread = ThreadId();
        session.reset(std::exchange(seat.session, nullptr));
    }
    const CantripOptions options = session->options;
    const std::unique_ptr<Objects> objects(&session->objects);
    try {
        session.reset();
        objects->release(options.release, options.user);
        return CANTRIP_OK;
    } catch (...) {
        return statusOfException(Language::English);
    }
}

CantripStatus cantrip_move_here(CantripRuntime runtime) {
    return enterLocked(runtime, [&](const Session& session) {
        if (session.depth > 0) {
            refuse(CANTRIP_BUSY, c_messages::insideCallback);
        }
        seatOf(runtime).thread = thisThread();
    });
}

CantripStatus cantrip_release(CantripRuntime runtime, CantripHandle handle) {
    if (isOnItsThread(runtime)) {
        return enter(runtime, [&](Session& session) { handle != 0 ? release(session, handle) : void(); });
    }
    return enterLocked(runtime, [&](Session& session) {
        session.vm.mailbox->post([runtime, handle] { cantrip_release(runtime, handle); });
    });
}

CantripStatus cantrip_tick(CantripRuntime runtime, double dt) {
    return enter(runtime, [&](Session& session) {
        session.requireOutermost();
        if (dt < 0 || !std::isfinite(dt)) {
            refuseArgument("dt");
        }
        session.takeBack();
        session.prepare();
        session.runtime.tick(dt);
        if (const std::shared_ptr<Attachment> link = session.link) {
            link->afterTick();
        }
        releaseObjects(session);
    });
}

CantripStatus cantrip_time(CantripRuntime runtime, double* seconds) {
    return enter(runtime, [&](Session& session) { required(seconds, "seconds") = session.runtime.time(); });
}

CantripStatus cantrip_collect(CantripRuntime runtime, uint64_t* bytes) {
    return enter(runtime, [&](Session& session) {
        session.takeBack();
        session.runtime.collectGarbage();
        if (bytes != nullptr) {
            *bytes = session.runtime.heapBytes();
        }
        if (session.depth == 1) {
            releaseObjects(session);
        }
    });
}

CantripStatus cantrip_object_destroyed(CantripRuntime runtime, uint64_t id) {
    return enter(runtime, [&](Session& session) { session.objects.destroy(id); });
}

CantripStatus cantrip_format(CantripRuntime runtime, const CantripValue* value, CantripText* text) {
    return enter(runtime, [&](Session& session) {
        required(text, "text") = session.give(vm::plainText(session.vm, toSlot(session, required(value, "value"))));
    });
}
