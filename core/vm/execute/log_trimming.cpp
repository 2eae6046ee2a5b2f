// Keeps a log within its size, and remembers what will be needed of the events that it loses.
#include "core/vm/execute/log_writer.h"

#include <algorithm>

namespace cantrip::vm {

using Kind = LogEvent::Kind;

/// With no game there are none: the objects and globals would have to be in them too.
std::size_t LogWriter::slotsBetweenCheckpoints() const {
    return streams_ || !vm_.bindings ? SIZE_MAX / 2 : mostSlots_ / 4;
}

void LogWriter::wantCheckpoint() {
    log_.hasExtras = true;
    if (log_.shared && vm_.bindings && !std::exchange(log_.isOverdue, true)) {
        vm_.logKeeper->overdue.emplace_back(&log_);
    }
}

void LogWriter::addCheckpoint(std::shared_ptr<const void> checkpoint) {
    LogData& data = *log_.data;
    const std::uint32_t number = data.checkpoints.empty() ? 0 : data.checkpoints.rbegin()->first + 1;
    if (streams_) {
        data.checkpoints.clear();
    }
    add({Kind::Checkpoint, number});
    data.checkpoints.emplace(number, std::move(checkpoint));
    data.lastCheckpoint = log_.written().size();
    data.streamed = 0;
    log_.hasGap = false;
    log_.hasExtras = true;
}

void LogWriter::makeRoom(std::size_t slots) {
    constexpr std::size_t firstSize = 64;
    // A run is not always at a place where a checkpoint can be taken, so it asks again after this many slots.
    constexpr std::size_t patience = 61;
    std::vector<Slot>& buffer = log_.data->buffer;
    if (log_.written().size() + slots > mostSlots_) {
        cutOutTheMiddle();
    }
    const std::size_t used = log_.written().size();
    const std::size_t due = log_.data->lastCheckpoint + slotsBetweenCheckpoints();
    const std::size_t doubled = std::min(std::max(buffer.size() * 2, firstSize), mostSlots_);
    if (used + slots > due) {
        wantCheckpoint();
    }
    const std::size_t size = std::max(std::min(doubled, used + slots > due ? used + patience : due), used + slots);
    if (size > buffer.capacity()) {
        buffer.reserve(doubled);
    }
    buffer.resize(size);
    if (buffer.capacity() / 2 > std::max(size, mostSlots_)) {
        buffer.shrink_to_fit();
    }
    log_.cursor = buffer.data() + used;
    expose(log_.table);
}

/// Keeps the start, up to the first checkpoint or half of what there is room for. Of the end it keeps up to another
/// half from a checkpoint, or else the last quarter.
void LogWriter::cutOutTheMiddle() {
    scan();
    LogData& data = *log_.data;
    Slot* const first = data.buffer.data();
    const std::size_t size = log_.written().size();
    const auto eventAt = [&](const Slot* event, std::size_t least) {
        while (event < first + least && event < log_.cursor) {
            event = LogEvent::next(event);
        }
        return first + (event - first);
    };
    const auto firstBreak = std::ranges::upper_bound(data.breaks, 0);
    Slot* const from = firstBreak != data.breaks.end() && *firstBreak < mostSlots_ / 2 ? first + *firstBreak
                                                                                       : eventAt(first, mostSlots_ / 2);
    const auto checkpoint = std::ranges::find_if(data.breaks, [&](std::size_t at) {
        return LogEvent::unpack(first[at]).kind == Kind::Checkpoint && first + at > from + 1 &&
               size - at <= mostSlots_ / 2;
    });
    log_.hasGap = log_.hasGap || checkpoint == data.breaks.end();
    Slot* const to =
        checkpoint != data.breaks.end() ? first + *checkpoint : eventAt(from, size - std::min(size, mostSlots_ / 4));
    if (from == to) {
        return;
    }
    const auto freed = static_cast<std::size_t>(to - from - 1);
    std::vector<std::size_t> breaks{static_cast<std::size_t>(from - first)};
    for (const std::size_t at : data.breaks) {
        if (first + at < from || first + at >= to) {
            breaks.push_back(first + at < from ? at : at - freed);
        } else if (const LogEvent dropped = LogEvent::unpack(first[at]); dropped.kind == Kind::Checkpoint) {
            data.checkpoints.erase(dropped.number);
        }
    }
    std::ranges::sort(breaks);
    data.breaks = std::move(breaks);
    if (LogEvent::unpack(*from).kind != Kind::Gap) {
        *from = LogEvent{.kind = Kind::Gap, .detail = static_cast<std::uint8_t>(GapReason::TooLong)}.pack(0);
    }
    data.lastCheckpoint = first + data.lastCheckpoint > to ? data.lastCheckpoint - freed : 0;
    log_.cursor = std::copy(to, log_.cursor, from + 1);
    data.scanned = log_.written().size();
}

void LogWriter::collect(std::span<const Slot> values, Tag wanted, std::size_t& itemsLeft) {
    for (const Slot& value : values) {
        if (value.is(wanted)) {
            wanted == Tag::Object ? log_.data->objects.push_back(value.as<Object>())
                                  : log_.data->blocks.push_back(value.as<Closure>());
        } else if (value.is(Tag::List) && value.extra() <= itemsLeft) {
            itemsLeft -= value.extra();
            collect(itemsOf(value), wanted, itemsLeft);
        }
    }
}

/// Only now and then, and never in a call, whose blocks the game may not have had its chance to keep.
void LogWriter::forgetDroppedBlocks() {
    constexpr std::size_t fewBlocks = 16;
    LogData& data = *log_.data;
    if (data.blocks.size() <= (data.blocksKept * 2) + fewBlocks || callUnderWay() != noCall) {
        return;
    }
    std::erase_if(data.blocks, [](const Closure* block) { return block->holders == 1; });
    std::ranges::sort(data.blocks);
    data.blocks.erase(std::ranges::unique(data.blocks).begin(), data.blocks.end());
    data.blocksKept = data.blocks.size();
}

/// Put off until something is destroyed or events are about to go, which most runs never see.
void LogWriter::scan() {
    LogData& data = *log_.data;
    const std::size_t knownObjects = data.objects.size();
    std::vector<const Slot*> unanswered;
    for (const Slot* at = data.buffer.data() + data.scanned; at < log_.cursor; at = LogEvent::next(at)) {
        const LogEvent event = LogEvent::unpack(*at);
        const std::span<const Slot> values = LogEvent::valuesAfter(at);
        // Objects come in from outside only, and those that go out again, or are noted as dead, are no news.
        const Tag wanted = event.kind == Kind::Call ? Tag::Block : Tag::Object;
        const auto mayHoldOne = [&](const Slot& value) { return value.is(wanted) || value.is(Tag::List); };
        if (event.kind != Kind::Destroyed && std::ranges::any_of(values, mayHoldOne)) {
            std::size_t itemsLeft = vm_.limits().listItems;
            collect(values, wanted, itemsLeft);
        }
        if (event.kind == Kind::Start) {
            data.commons.assign(values.begin(), values.end());
        } else if ((event.kind == Kind::Gap || event.kind == Kind::Checkpoint) && !streams_) {
            data.breaks.push_back(static_cast<std::size_t>(at - data.buffer.data()));
        } else if (event.kind == Kind::Call) {
            unanswered.push_back(at);
        } else if (event.kind == Kind::Answer && !unanswered.empty() && unanswered.back()->extra() == event.number) {
            unanswered.pop_back();
        } else if (event.kind == Kind::Answer &&
                   std::erase_if(unanswered, [&](const Slot* call) { return call->extra() == event.number; }) == 0) {
            std::erase_if(data.openCalls, [&](const LoggedCall& call) { return call.number == event.number; });
        }
    }
    for (const Slot* call : unanswered) {
        const std::span<const Slot> arguments = LogEvent::valuesAfter(call);
        data.openCalls.push_back({call->extra(), call->as<const Crossing>(), {arguments.begin(), arguments.end()}});
    }
    data.scanned = log_.written().size();
    log_.hasExtras = true;
    forgetDroppedBlocks();
    if (data.objects.size() > knownObjects) {
        // What scripts own is never destroyed, and must not be kept alive from here.
        std::erase_if(data.objects, [](const Object* object) { return !object->isRecord && object->heap == nullptr; });
        std::ranges::sort(data.objects, {}, &Object::id);
        data.objects.erase(std::ranges::unique(data.objects).begin(), data.objects.end());
    }
}

} // namespace cantrip::vm
