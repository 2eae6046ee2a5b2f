#include "core/debug/trace_builder.h"

#include "core/vm/execute/vm.h"

#include <algorithm>

namespace cantrip {
namespace {

using vm::Tag;

constexpr std::size_t longestString = 16'384;
constexpr std::size_t longestList = 10'000;
/// Of strings, list items and output together. Past it, new ones are kept empty and marked as cut short.
constexpr std::size_t mostContentBytes = std::size_t{256} << 20U;
constexpr std::size_t mostValuesInRow = 16;

} // namespace

TraceBuilder::TraceBuilder(CataloguePtr catalogue, std::size_t capacity) : capacity_(capacity) {
    data_->catalogue = std::move(catalogue);
}

bool TraceBuilder::isFull() const {
    const std::size_t values = data_->values.size() + data_->writes.size();
    return data_->omitted > 0 || data_->rows.size() >= capacity_ || values / mostValuesInRow > capacity_;
}

void TraceBuilder::print(std::string_view line) {
    if (!isFull() && contentBytes_ < mostContentBytes) {
        contentBytes_ += data_->output.emplace_back(TracedLine{nextStep(), shorten(line, longestString)}).text.size();
    }
}

Trace TraceBuilder::finish() {
    TraceData& data = *data_;
    std::ranges::stable_sort(data.writes, {}, &StoredWrite::place);
    data.rows.shrink_to_fit();
    data.steps.shrink_to_fit();
    data.values.shrink_to_fit();
    data.scopes.shrink_to_fit();
    data.writes.shrink_to_fit();
    data.text.shrink_to_fit();
    // Whatever the runtime does while it is destroyed must not change the trace.
    capacity_ = 0;
    return Trace(std::exchange(data_, std::make_shared<TraceData>()));
}

std::uint32_t TraceBuilder::addSite(TraceSite site) {
    const auto [entry, isNew] = siteIds_.emplace(
        std::tuple(site.source.get(), site.range.begin, site.range.end, site.kind), data_->sites.size());
    if (isNew) {
        data_->sites.push_back(std::move(site));
    }
    return entry->second;
}

std::uint32_t TraceBuilder::addName(TraceName name) {
    data_->names.push_back(std::move(name));
    return static_cast<std::uint32_t>(data_->names.size() - 1);
}

void TraceBuilder::begin(const vm::Vm& machine, DomainId domain, std::span<const vm::Slot> commons) {
    data_->domain = domain;
    data_->commons.clear();
    for (const vm::Slot& common : commons) {
        data_->commons.push_back(store(machine, common));
    }
}

StepId TraceBuilder::addStep(const vm::Vm& machine, RowId row, bool leaving) {
    if (data_->times.empty() || data_->times.back().second != machine.clock.now()) {
        data_->times.emplace_back(nextStep(), machine.clock.now());
    }
    data_->steps.push_back((row * 2) + (leaving ? 1 : 0));
    return nextStep() - 1;
}

vm::Row TraceBuilder::enter(const vm::Vm& machine, vm::Row parent, std::uint32_t site, std::uint32_t scope) {
    if (isFull()) {
        ++data_->omitted;
        return vm::noRow;
    }
    const auto row = static_cast<RowId>(data_->rows.size());
    data_->rows.push_back(
        {.site = site,
         .parent = parent,
         .entered = addStep(machine, row, false),
         .answeredBy = data_->sites[site].callsGame && machine.bindings ? AnswerSource::Game : AnswerSource::Script,
         .firstValue = static_cast<std::uint32_t>(data_->values.size()),
         .scope = scope});
    data_->values.resize(data_->values.size() + 1 + data_->sites[site].arguments.size());
    return row;
}

void TraceBuilder::argument(const vm::Vm& machine, vm::Row row, std::uint32_t index, const vm::Slot& value) {
    if (index < data_->sites[data_->rows[row].site].arguments.size()) {
        data_->values[data_->rows[row].firstValue + 1 + index] = store(machine, value);
    }
}

void TraceBuilder::answered(vm::Row row, AnswerSource source) {
    data_->rows[row].answeredBy = source;
}

void TraceBuilder::leave(const vm::Vm& machine, vm::Row row, const vm::Slot& result) {
    data_->values[data_->rows[row].firstValue] = store(machine, result);
    data_->rows[row].outcome = TraceRow::Outcome::Finished;
    data_->rows[row].left = addStep(machine, row, true);
}

void TraceBuilder::abandon(const vm::Vm& machine, vm::Row row, vm::Row until, bool failed) {
    for (; row != until && row != vm::noRow; row = data_->rows[row].parent) {
        TraceRow& abandoned = data_->rows[row];
        if (abandoned.left == noStep) {
            abandoned.outcome = failed ? TraceRow::Outcome::Failed : TraceRow::Outcome::Cancelled;
            abandoned.left = addStep(machine, row, true);
            data_->failureStep = failed && !data_->failureStep ? abandoned.left : data_->failureStep;
        }
    }
}

std::uint32_t TraceBuilder::declare(const vm::Vm& machine, std::uint32_t outer, std::uint32_t name, vm::Cell& cell) {
    if (isFull()) {
        return outer;
    }
    if (cell.traceId == 0) {
        cell.traceId = ++places_;
        assigned(machine, cell);
    }
    data_->scopes.push_back({outer, name, cell.traceId});
    return static_cast<std::uint32_t>(data_->scopes.size() - 1);
}

void TraceBuilder::assigned(const vm::Vm& machine, const vm::Cell& cell) {
    if (data_->omitted == 0 && capacity_ > 0) {
        data_->writes.push_back({cell.traceId, nextStep(), store(machine, cell.value)});
    }
}

void TraceBuilder::fieldSet(const vm::Vm& machine, const vm::Object& object, std::uint32_t index) {
    if (data_->omitted == 0 && capacity_ > 0) {
        const auto [entry, isNew] = data_->fieldPlaces.emplace(std::pair(object.id, index), places_ + 1);
        places_ += isNew ? 1 : 0;
        data_->writes.push_back({entry->second, nextStep(), store(machine, object.fields()[index])});
    }
}

StoredValue TraceBuilder::store(const vm::Vm& machine, const vm::Slot& value) {
    if (std::exchange(sweeps_, machine.heap.sweeps) != machine.heap.sweeps) {
        stored_.clear();
    }
    switch (vm::isNull(value) ? Tag::Null : value.tag()) {
    case Tag::Null: return {.tag = Tag::Null};
    case Tag::String: return storeString(value);
    case Tag::List: return storeList(machine, value);
    case Tag::Object: return {value.as<vm::Object>()->id, value.as<vm::Object>()->type, Tag::Object};
    case Tag::Block: return {0, value.as<vm::Closure>()->routine->givesValue ? 1U : 0U, Tag::Block};
    default: return {value.bits, value.extra(), value.tag()};
    }
}

StoredValue TraceBuilder::storeString(const vm::Slot& string) {
    const std::string_view whole = vm::textOf(string);
    const std::string cut = whole.size() > longestString ? shorten(whole, longestString) : "";
    const std::string_view kept = cut.empty() ? whole : cut;
    auto found = stored_.find(string.as());
    if (found == stored_.end()) {
        if (contentBytes_ >= mostContentBytes) {
            return {.tag = Tag::String, .whole = whole.empty()};
        }
        found = stored_.emplace(string.as(), data_->text.size()).first;
        data_->text += kept;
        contentBytes_ += kept.size();
    }
    return {found->second, static_cast<std::uint32_t>(kept.size()), Tag::String, cut.empty()};
}

/// A list that has grown shares its stored items with its shorter self, as it does in the heap.
StoredValue TraceBuilder::storeList(const vm::Vm& machine, const vm::Slot& list) {
    const std::span<const vm::Slot> items = vm::itemsOf(list);
    const auto [entry, isNew] = stored_.emplace(list.as(), data_->lists.size());
    const std::uint64_t index = entry->second;
    if (isNew) {
        data_->lists.emplace_back();
    }
    const std::size_t wanted = std::min(items.size(), longestList);
    while (data_->lists[index].size() < wanted && contentBytes_ < mostContentBytes) {
        const StoredValue item = store(machine, items[data_->lists[index].size()]);
        data_->lists[index].push_back(item);
        contentBytes_ += sizeof item;
    }
    const std::size_t kept = std::min(wanted, data_->lists[index].size());
    return {index, static_cast<std::uint32_t>(kept), Tag::List, kept == items.size()};
}

} // namespace cantrip
