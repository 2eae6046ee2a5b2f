#include "core/debug/trace.h"

#include "core/debug/trace_data.h"
#include "core/vm/execute/plain_value.h"

#include <algorithm>
#include <unordered_set>

namespace cantrip {
namespace {

using vm::Tag;

class ValueLoader {
public:
    explicit ValueLoader(const TraceData& data) : data_(data) {}

    std::optional<TracedValue> load(const StoredValue& stored) {
        if (stored.tag == Tag::Unset) {
            return std::nullopt;
        }
        Value value = make(stored);
        return TracedValue{std::move(value), whole_};
    }

private:
    Value make(const StoredValue& stored) {
        whole_ = whole_ && stored.whole;
        const auto type = [&]() -> const TypeInfo& { return data_.catalogue->type(static_cast<TypeId>(stored.extra)); };
        switch (stored.tag) {
        case Tag::String: return data_.text.substr(stored.bits, stored.extra);
        case Tag::Enum: return EnumValue{type().name, type().values[stored.bits]};
        case Tag::Object: return Record{type().name, {}, stored.bits};
        case Tag::Block: return Record{stored.extra != 0 ? "func" : "action"};
        case Tag::List: break;
        default: return vm::scalarValue(vm::Slot::of(stored.tag, stored.bits, stored.extra));
        }
        std::vector<Value> items;
        for (std::uint32_t index = 0; index < stored.extra && itemsLeft_ > 0; ++index) {
            --itemsLeft_;
            items.push_back(make(data_.lists[stored.bits][index]));
        }
        whole_ = whole_ && items.size() == stored.extra;
        return items;
    }

    const TraceData& data_;
    /// Lists that share their items can be astronomically large.
    std::size_t itemsLeft_ = 20'000;
    bool whole_ = true;
};

std::optional<TracedValue> valueAt(const TraceData& data, std::uint32_t place, StepId step) {
    const auto next = std::ranges::upper_bound(data.writes, std::pair(place, step), {}, [](const StoredWrite& write) {
        return std::pair(write.place, write.step);
    });
    if (next == data.writes.begin() || std::prev(next)->place != place) {
        return std::nullopt;
    }
    return ValueLoader(data).load(std::prev(next)->value);
}

template <class Item>
std::size_t bytesOf(const std::vector<Item>& items) {
    return items.capacity() * sizeof(Item);
}

} // namespace

Trace::Trace() : data_(std::make_shared<const TraceData>()) {}
Trace::Trace(std::shared_ptr<const TraceData> data) : data_(std::move(data)) {}

const CataloguePtr& Trace::catalogue() const {
    return data_->catalogue;
}

std::span<const TraceSite> Trace::sites() const {
    return data_->sites;
}

std::size_t Trace::rowCount() const {
    return data_->rows.size();
}

const TraceRow& Trace::row(RowId id) const {
    return data_->rows[id];
}

std::uint64_t Trace::omitted() const {
    return data_->omitted;
}

std::size_t Trace::stepCount() const {
    return data_->steps.size();
}

TraceStep Trace::step(StepId id) const {
    return {data_->steps[id] / 2, data_->steps[id] % 2 == 1};
}

double Trace::timeAt(StepId id) const {
    const auto next = std::ranges::upper_bound(data_->times, id, {}, [](const auto& each) { return each.first; });
    return next == data_->times.begin() ? 0 : std::prev(next)->second;
}

double Trace::endTime() const {
    return std::max(data_->times.empty() ? 0 : data_->times.back().second, data_->lastTick);
}

StepId Trace::stepAt(double time) const {
    const auto next = std::ranges::upper_bound(data_->times, time, {}, [](const auto& each) { return each.second; });
    const StepId later = next == data_->times.end() ? static_cast<StepId>(stepCount()) : next->first;
    return later > 0 ? later - 1 : 0;
}

std::optional<StepId> Trace::failureStep() const {
    return data_->failureStep;
}

std::optional<TracedValue> Trace::argument(RowId id, std::size_t index) const {
    return index < siteOf(id).arguments.size() ? ValueLoader(*data_).load(data_->values[row(id).firstValue + 1 + index])
                                               : std::nullopt;
}

std::optional<TracedValue> Trace::result(RowId id) const {
    return ValueLoader(*data_).load(data_->values[row(id).firstValue]);
}

std::vector<TracedVariable> Trace::variablesAt(StepId id, RowId seenFrom) const {
    std::vector<TracedVariable> variables;
    std::unordered_set<std::string_view> seen;
    seenFrom = seenFrom == noRow ? step(id).row : seenFrom;
    for (std::uint32_t scope = row(seenFrom).scope; scope != 0; scope = data_->scopes[scope].outer) {
        const TraceName& name = data_->names[data_->scopes[scope].name];
        if (seen.insert(name.name).second) {
            variables.push_back({name.name, name.type, valueAt(*data_, data_->scopes[scope].place, id)});
        }
    }
    return variables;
}

std::vector<TracedVariable> Trace::commonParameters() const {
    std::vector<TracedVariable> commons;
    for (const StoredValue& value : data_->commons) {
        const Parameter& parameter = data_->catalogue->commonParameters(data_->domain)[commons.size()];
        commons.push_back({parameter.name, parameter.type, ValueLoader(*data_).load(value)});
    }
    return commons;
}

std::vector<TracedVariable> Trace::fieldsAt(const Record& object, StepId id) const {
    std::vector<TracedVariable> fields;
    const TypeInfo* type = data_->catalogue ? data_->catalogue->findType(object.type) : nullptr;
    for (std::uint32_t index = 0; type != nullptr && index < type->fields.size(); ++index) {
        const auto place = data_->fieldPlaces.find({object.id, index});
        fields.push_back({type->fields[index].name, type->fields[index].type,
                          place != data_->fieldPlaces.end() ? valueAt(*data_, place->second, id) : std::nullopt});
    }
    return fields;
}

std::span<const TracedLine> Trace::output() const {
    return data_->output;
}

std::size_t Trace::bytes() const {
    constexpr std::size_t mapEntryBytes = 64;
    const TraceData& data = *data_;
    std::size_t total = bytesOf(data.sites) + bytesOf(data.rows) + bytesOf(data.steps) + bytesOf(data.times) +
                        bytesOf(data.output) + bytesOf(data.values) + data.text.capacity() + bytesOf(data.lists) +
                        bytesOf(data.scopes) + bytesOf(data.writes) + (data.fieldPlaces.size() * mapEntryBytes);
    for (const std::vector<StoredValue>& list : data.lists) {
        total += bytesOf(list);
    }
    for (const TracedLine& line : data.output) {
        total += line.text.capacity();
    }
    return total;
}

} // namespace cantrip
