// How a moment of a run is written, the same in the output and in the trace.
#pragma once

#include <QCoreApplication>

namespace cantrip {

inline QString timeText(double seconds) {
    return QCoreApplication::translate("VirtualTime", "%1 s").arg(seconds, 0, 'f', 2);
}

} // namespace cantrip
