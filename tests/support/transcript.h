#pragma once

#include "core/record/recording.h"
#include "core/vm/tagged_json.h"

namespace cantrip {

/// What the run did, one thing a line, with all that a faithful replay must repeat.
inline std::string transcript(const RecordedRun& run) {
    using Kind = RecordedEvent::Kind;
    std::string text;
    for (const RecordedEvent& event : run.events) {
        if (event.kind == Kind::Call) {
            const RecordedCall& call = run.calls[event.number];
            // These two are recorded only if the game listens.
            if (call.kind == CrossingKind::Machine && (call.name == "update" || call.name == "exit")) {
                continue;
            }
            appendValue(text += call.name, call.arguments, ValueDetail::Identity);
            appendValue(text += " => ", call.result.value_or(Value()), ValueDetail::Identity);
        } else if (event.kind == Kind::Print) {
            text += "print " + event.text;
        } else if (event.kind == Kind::Failure) {
            text += "failure " + run.failures[event.number].code + " at " +
                    std::to_string(run.failures[event.number].range.begin);
        } else if (event.kind == Kind::End) {
            appendValue(text += "end " + std::to_string(static_cast<int>(event.state)), event.values,
                        ValueDetail::Identity);
        } else {
            continue;
        }
        appendDouble(text += " @", event.time);
        text += '\n';
    }
    return text;
}

} // namespace cantrip
