#include "core/vm/execute/log_writer.h"

#include <algorithm>

namespace cantrip::vm {

using Kind = LogEvent::Kind;

void LogWriter::open(Program* script, Table* instance) {
    LogData& data = *log_.data;
    if (std::exchange(log_.hasExtras, false)) [[unlikely]] {
        data = {std::move(data.buffer)};
        data.buffer.resize(std::min(data.buffer.size(), slotsBetweenCheckpoints()));
    }
    log_.cursor = data.buffer.data();
    log_.hasGap = false;
    log_.serial = ++vm_.logsStarted;
    log_.script = script;
    log_.startTime = vm_.clock.now();
    log_.startDt = vm_.clock.lastDt();
    log_.tick = vm_.clock.ticks();
    log_.retirements = vm_.heap.retirements;
    log_.calls = log_.parts = 0;
    expose(log_.instance = instance);
}

void LogWriter::start(std::span<const Slot> commons) {
    for (const Slot& common : commons) {
        if (isLiveObject(common)) {
            snapshot(common);
        } else if (common.isInHeap()) {
            meet(common, noCall);
        }
    }
    add({Kind::Start}, commons);
    if (log_.instance != nullptr) {
        noteVariables(noCall);
    }
}

void LogWriter::expose(Table* table) {
    std::vector<Slot>& buffer = log_.data->buffer;
    log_.table = table;
    log_.plainEnd = streams_ || table != nullptr || !vm_.bindings ? nullptr : buffer.data() + buffer.size();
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

void LogWriter::noteDestroyed(std::uint32_t during) {
    scan();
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
        scan();
        // A copy, because the game's callback may destroy the recorder.
        std::shared_ptr(vm_.logKeeper)->drain(vm_, log_);
        log_.data->streamed += log_.written().size();
        log_.cursor = log_.data->buffer.data();
        log_.data->scanned = 0;
        if (isOpen(vm_, &log_) && log_.data->streamed > vm_.logKeeper->streamedSlots) {
            wantCheckpoint();
        }
    }
}

std::uint32_t LogWriter::callUnderWay() const {
    for (const Activation* each = vm_.activation; each != nullptr; each = each->outer) {
        if (each->log == &log_ && each->openCall != noCall) {
            return log_.machineCall != noCall ? std::max(each->openCall, log_.machineCall) : each->openCall;
        }
    }
    return log_.machineCall;
}

} // namespace cantrip::vm
