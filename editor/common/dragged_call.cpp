#include "editor/common/dragged_call.h"

#include "editor/common/strings.h"

#include <QMimeData>

namespace cantrip {
namespace {

constexpr const char* slotFormat = "application/x-cantrip-slot";

} // namespace

QMimeData* mimeDataOf(const CallText& call) {
    auto* data = new QMimeData;
    data->setText(toQt(call.text));
    data->setData(slotFormat, QByteArray::number(call.selection.begin) + ' ' + QByteArray::number(call.selection.end));
    return data;
}

std::optional<Range> slotOf(const QMimeData& data) {
    const QList<QByteArray> ends = data.data(slotFormat).split(' ');
    return ends.size() == 2 ? std::optional(Range{ends[0].toUInt(), ends[1].toUInt()}) : std::nullopt;
}

} // namespace cantrip
