// cantrip.h: recording.
#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"
#include "core/record/recorder.h"

using namespace cantrip;
using namespace cantrip::c;

#ifdef CANTRIP_NO_RECORDING

CantripStatus cantrip_record(CantripRuntime runtime, const CantripRecordOptions* /*options*/) {
    return enter(runtime,
                 [](Session& /*session*/) { refuse(CANTRIP_NOT_BUILT, c_messages::notBuilt, "CANTRIP_RECORDING"); });
}

#else

namespace {

RecorderOptions recorderOptions(const CantripRecordOptions& given) {
    RecorderOptions options;
    if (given.choose != nullptr) {
        options.choose = [given](const SourceId& id) {
            return given.choose(given.user, id.document.c_str(), id.part.c_str()) != 0;
        };
    }
    if (given.write != nullptr) {
        options.write = [given](std::string_view lines) { given.write(given.user, lines.data(), lines.size()); };
    }
    if (given.failed != nullptr) {
        options.onFailure = [given](const std::string& file) { given.failed(given.user, file.c_str(), file.size()); };
    }
    const auto choose = [](std::size_t& setting, std::size_t wanted) { setting = wanted != 0 ? wanted : setting; };
    choose(options.recentRuns, given.recent_runs);
    choose(options.bytesPerRun, given.bytes_per_run);
    choose(options.bytesPerWrittenRun, given.bytes_per_written_run);
    return options;
}

struct AttachedRecorder final : Attachment {
    AttachedRecorder(Runtime& runtime, const CantripRecordOptions& given) : recorder(runtime, recorderOptions(given)) {}

    Recorder recorder;
};

} // namespace

CantripStatus cantrip_record(CantripRuntime runtime, const CantripRecordOptions* options) {
    return enter(runtime, [&](Session& session) {
        std::exchange(session.recorder, nullptr).reset();
        if (options != nullptr) {
            session.recorder = std::make_shared<AttachedRecorder>(session.runtime, *options);
        }
    });
}

#endif
