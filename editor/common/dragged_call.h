// A call on its way from the catalogue to an editor. To any other program it is plain text.
#pragma once

#include "core/assist/signature.h"

class QMimeData;

namespace cantrip {

QMimeData* mimeDataOf(const CallText& call);
/// The part of the dropped text to select, if it is such a call.
std::optional<Range> slotOf(const QMimeData& data);

} // namespace cantrip
