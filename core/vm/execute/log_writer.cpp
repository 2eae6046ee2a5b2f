#include "core/vm/execute/log_writer.h"

#include <algorithm>

namespace cantrip::vm {

using Kind = LogEvent::Kind;

void LogWriter::start(Program& script, std::span<const Slot> commons, Table* instance) {
    LogData& data = *log_.data;
    if (std::exchange(log_.hasExtras, false)) [[unlikely]] {
        data = {std::move(data.buffer)};
    }
    log_.cursor = data.buffer.data();
    log_.hasGap = false;
    log_.serial = ++vm_.logsStarted;
    log_.script = &script;
    log_.startTime = vm_.clock.now();
    log_.startDt = vm_.clock.lastDt();
    log_.tick = vm_.clock.ticks();
    log_.retirements = vm_.heap.retirements;
    log_.calls = log_.parts = 0;
    expose(log_.instance = instance);
    for (const Slot& common : commons) {
        if (isLiveObject(common)) {
            snapshot(common);
        } else if (common.isInHeap()) {
            meet(common, noCall);
        }
    }
    add({Kind::Start}, commons);
    if (instance != nullptr) {
        noteVariables(noCall);
    }
}

void LogWriter::expose(Table* table) {
    std::vector<Slot>& buffer = log_.data->buffer;
    log_.table = table;
    log_.plainEnd = streams_ || table != nullptr || !vm_.bindings ? nullptr : buffer.data() + buffer.size();
}

void LogWriter::makeRoom(std::size_t slots) {
    constexpr std::size_t firstSize = 64;
    std::vector<Slot>& buffer = log_.data->buffer;
    if (log_.written().size() + slots > mostSlots_) {
        cutOutTheMiddle();
    }
    const std::size_t used = log_.written().size();
    buffer.resize(
        std::max({std::min(std::max(buffer.size() * 2, firstSize), mostSlots_), buffer.size(), used + slots}));
    log_.cursor = buffer.data() + used;
    expose(log_.table);
}

/// Keeps the first half of what there is room for, and the last quarter.
void LogWriter::cutOutTheMiddle() {
    collectObjects();
    Slot* const first = log_.data->buffer.data();
    const auto eventFrom = [&](const Slot* event, std::size_t offset) {
        while (event < first + offset && event < log_.cursor) {
            event = LogEvent::next(event);
        }
        return first + (event - first);
    };
    Slot* const from = eventFrom(first, mostSlots_ / 2);
    Slot* const to = eventFrom(from, log_.written().size() - std::min(log_.written().size(), mostSlots_ / 4));
    if (from < to) {
        *from = LogEvent{.kind = Kind::Gap, .detail = static_cast<std::uint8_t>(GapReason::TooLong)}.pack(0);
        log_.cursor = std::copy(to, log_.cursor, from + 1);
        log_.data->scanned = log_.written().size();
        log_.hasGap = true;
    }
}

void LogWriter::snapshot(const Slot& value) {
    Object& object = *value.as<Object>();
    object.lastLog = log_.serial;
    if (object.isRecord) {
        std::vector<Slot> values{value};
        for (const Slot& field : object.fields().first(std::min(object.fields().size(), LogEvent::mostValues - 1))) {
            meet(values.emplace_back(field), noCall);
        }
        return add({Kind::Snapshot}, values);
    }
    const std::vector<FieldBinding>& fields = vm_.bindings->types[object.type].fields;
    const std::size_t count = std::min(fields.size(), LogEvent::mostValues - 1);
    // By offset, and cleared first: a getter is the game's code, and may lead to a collection or to more events.
    const auto at = static_cast<std::size_t>(reserve({Kind::Snapshot}, 1 + count) - log_.data->buffer.data());
    std::vector<Slot>& buffer = log_.data->buffer;
    buffer[at].assign(value);
    for (std::size_t index = 0; index < count; ++index) {
        buffer[at + 1 + index].meta = 0;
    }
    for (std::size_t index = 0; index < count; ++index) {
        try {
            const Slot read = fields[index].access.get(vm_, fields[index].getter.callable.get(), value);
            buffer[at + 1 + index].assign(read);
        } catch (
            ...) { // NOLINT(bugprone-empty-catch): the script may never read this field, so it must not fail the run
        }
    }
}

void LogWriter::meet(const Slot& value, std::uint32_t during) {
    if (value.is(Tag::List)) {
        // Lists that share their items can be astronomically large, and are then too large to write in any case.
        for (const Slot& item : itemsOf(value)) {
            if (++itemsMet_ <= vm_.limits().listItems) {
                meet(item, during);
            }
        }
    } else if (value.is(Tag::Object) && isNull(value)) {
        add({.kind = Kind::Destroyed, .during = during}, value);
    } else if (value.is(Tag::Object) && value.as<Object>()->lastLog != log_.serial && (streams_ || !vm_.bindings)) {
        snapshot(value);
    }
}

void LogWriter::collectObjectsIn(std::span<const Slot> values, std::size_t& itemsLeft) {
    for (const Slot& value : values) {
        if (value.is(Tag::Object)) {
            log_.data->objects.push_back(value.as<Object>());
        } else if (value.is(Tag::List) && value.extra() <= itemsLeft) {
            itemsLeft -= value.extra();
            collectObjectsIn(itemsOf(value), itemsLeft);
        }
    }
}

/// Put off until something is destroyed, which most runs never see.
void LogWriter::collectObjects() {
    LogData& data = *log_.data;
    const std::size_t known = data.objects.size();
    const std::span<const Slot> written = log_.written();
    for (const Slot* event = written.data() + data.scanned; event < log_.cursor; event = LogEvent::next(event)) {
        // Objects come in from outside only, and those that go out again, or are noted as dead, are no news.
        if (const Kind kind = LogEvent::unpack(*event).kind; kind != Kind::Call && kind != Kind::Destroyed) {
            std::size_t itemsLeft = vm_.limits().listItems;
            collectObjectsIn(LogEvent::valuesAfter(event), itemsLeft);
        }
    }
    data.scanned = written.size();
    log_.hasExtras = true;
    if (data.objects.size() > known) {
        // What scripts own is never destroyed, and must not be kept alive from here.
        std::erase_if(data.objects, [](const Object* object) { return !object->isRecord && object->heap == nullptr; });
        std::ranges::sort(data.objects, {}, &Object::id);
        data.objects.erase(std::ranges::unique(data.objects).begin(), data.objects.end());
    }
}

void LogWriter::noteDestroyed(std::uint32_t during) {
    collectObjects();
    std::vector<Slot> destroyed;
    std::erase_if(log_.data->objects, [&](const Object* object) {
        if (object->target == nullptr) {
            destroyed.push_back(Slot::pointer(Tag::Object, object));
        }
        return object->target == nullptr;
    });
    for (const Slot& object : destroyed) {
        add({.kind = Kind::Destroyed, .during = during}, object);
    }
}

void LogWriter::noteVariables(std::uint32_t during) {
    log_.hasExtras = true;
    for (const auto& [name, cell] : *log_.table->cells) {
        Slot& known = log_.data->knownVariables[cell];
        if (known.bits != cell->value.bits || known.meta != cell->value.meta) {
            known = cell->value;
            meet(known, during);
            add({.kind = Kind::Variable, .during = during}, std::array{makeString(vm_.heap, name), known});
        }
    }
}

void LogWriter::catchUp(std::uint32_t during) {
    if (std::exchange(log_.tick, vm_.clock.ticks()) != vm_.clock.ticks()) {
        const auto raw = [](double value) { return Slot::of(Tag::Raw, std::bit_cast<std::uint64_t>(value)); };
        add({Kind::Tick}, std::array{raw(vm_.clock.now()), raw(vm_.clock.lastDt())});
    }
    if (std::exchange(log_.retirements, vm_.heap.retirements) != vm_.heap.retirements) {
        noteDestroyed(during);
    }
    if (log_.table != nullptr) {
        noteVariables(during);
    }
}

void LogWriter::handOver() {
    if (log_.table != nullptr) {
        log_.hasExtras = true;
        log_.data->knownVariables.clear();
        for (const auto& [name, cell] : *log_.table->cells) {
            log_.data->knownVariables[cell] = cell->value;
        }
    }
    if (streams_ && isOpen(vm_, &log_)) {
        collectObjects();
        // A copy, because the game's callback may destroy the recorder.
        std::shared_ptr(vm_.logKeeper)->drain(vm_, log_);
        log_.cursor = log_.data->buffer.data();
        log_.data->scanned = 0;
    }
}

std::uint32_t LogWriter::callUnderWay() const {
    for (const Activation* each = vm_.activation; each != nullptr; each = each->outer) {
        if (each->log == &log_ && each->openCall != noCall) {
            return each->openCall;
        }
    }
    return noCall;
}

} // namespace cantrip::vm
