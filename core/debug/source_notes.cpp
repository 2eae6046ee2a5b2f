#include "core/debug/source_notes.h"

#include "core/debug/row_label.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = TraceSite::Kind;
using Logic = TraceSite::Logic;

bool holds(Range outer, Range inner) {
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

std::optional<bool> truthOf(const std::optional<TracedValue>& traced) {
    return traced && traced->value.kind() == Value::Kind::Bool ? std::optional(traced->value.asBool()) : std::nullopt;
}

/// The row of the first call or operator in that part of the parent's text, or `noRow`.
RowId childIn(const TraceIndex& index, RowId parent, Range range) {
    const Trace& trace = index.trace();
    const std::span<const SiteId> sites = index.sitesIn(trace.siteOf(parent).source->id());
    const auto beginOf = [&](SiteId site) { return trace.sites()[site].range.begin; };
    for (auto each = std::ranges::lower_bound(sites, range.begin, {}, beginOf);
         each != sites.end() && beginOf(*each) < range.end; ++each) {
        const std::span<const RowId> rows = index.rowsOf(*each, index.activationOf(parent));
        const auto child = std::ranges::upper_bound(rows, parent);
        if (holds(range, trace.sites()[*each].range) && child != rows.end() && trace.row(*child).parent == parent) {
            return *child;
        }
    }
    return noRow;
}

void addDeciders(const TraceIndex& index, RowId row, bool value, std::vector<DecidingPart>& parts);

void addOperand(const TraceIndex& index, RowId parent, Range range, bool value, std::vector<DecidingPart>& parts) {
    constexpr std::size_t longestText = 200;
    const Trace& trace = index.trace();
    // Only a field can follow a call within an operand, and then the call's value is not the bool.
    if (const RowId child = childIn(index, parent, range); child != noRow && truthOf(trace.result(child))) {
        return addDeciders(index, child, value, parts);
    }
    parts.push_back({range, value, shorten(trace.siteOf(parent).source->text(range), longestText)});
}

void addDeciders(const TraceIndex& index, RowId row, bool value, std::vector<DecidingPart>& parts) {
    const Trace& trace = index.trace();
    const TraceSite& site = trace.siteOf(row);
    if (site.kind == Kind::Statement || site.holdsBody()) {
        return addOperand(index, row, site.range, value, parts);
    }
    if (site.logic == Logic::None || site.logic == Logic::Comparison) {
        return parts.push_back({site.range, value, withOperands(trace, row)});
    }
    // An `and` that is false has one false operand, and one that is true has only true ones; `or` is the mirror.
    const bool deciding = site.logic == Logic::Not ? !value : value;
    for (std::size_t operand = 0; operand < site.arguments.size(); ++operand) {
        if (truthOf(trace.argument(row, operand)) == deciding) {
            addOperand(index, row, site.arguments[operand].range, deciding, parts);
        }
    }
}

/// The head of an `if` or a `while` covers only what it tests, so it is the one statement without its own first word.
bool isHead(const TraceSite& site) {
    return site.kind == Kind::Statement &&
           normalised(site.source->text(Lexer(site.source->text(), site.range.begin).next().range)) != site.name;
}

/// Picks the row to show for each site in turn, in source order.
class RowPicker {
public:
    struct Picked {
        RowId row = noRow;
        bool earlier = false;
    };

    RowPicker(const TraceIndex& index, StepId step, RowId frame) : index_(index), step_(step) {
        const Trace& trace = index.trace();
        if (trace.siteOf(frame).holdsBody()) {
            activations_.push_back(frame);
        }
        // Of a function that recurses, only the innermost call counts.
        std::vector<std::string_view> left;
        for (RowId row = frame; row != noRow; row = index.activationOf(row)) {
            const std::string_view function = trace.siteOf(row).function;
            const RowId activation = index.activationOf(row);
            if (std::ranges::find(left, function) == left.end()) {
                activations_.push_back(activation);
                if (activation != noRow && trace.siteOf(activation).kind == Kind::Call) {
                    left.push_back(function);
                }
            }
        }
    }

    Picked pick(SiteId site) {
        const Trace& trace = index_.trace();
        for (const RowId activation : activations_) {
            if (const RowId row = lastEntered(index_.rowsOf(site, activation)); row != noRow) {
                return {row, fellBehind(row)};
            }
        }
        const RowId row = lastEntered(index_.rowsOf(site));
        if (row == noRow) {
            return {};
        }
        // The script's own code and the latest run of each of its blocks count as current, wherever the step is.
        const RowId activation = index_.activationOf(row);
        const bool current = trace.sites()[site].function.empty() &&
                             (activation == noRow || index_.rowNear(trace.row(activation).site, step_) == activation);
        return {row, fellBehind(row) || !current};
    }

private:
    RowId lastEntered(std::span<const RowId> rows) const {
        const auto later =
            std::ranges::upper_bound(rows, step_, {}, [&](RowId row) { return index_.trace().row(row).entered; });
        return later == rows.begin() ? noRow : later[-1];
    }

    /// Code runs downwards, so a row that is older than one above it belongs to an earlier pass.
    bool fellBehind(RowId row) {
        RowId& newest = newest_[index_.activationOf(row)];
        newest = std::max(newest, row);
        return row < newest;
    }

    const TraceIndex& index_;
    StepId step_;
    /// Innermost first.
    std::vector<RowId> activations_;
    std::map<RowId, RowId> newest_;
};

} // namespace

std::vector<DecidingPart> decidingParts(const TraceIndex& index, RowId row) {
    std::vector<DecidingPart> parts;
    if (const std::optional<bool> value = truthOf(index.trace().result(row))) {
        addDeciders(index, row, *value, parts);
    }
    return parts;
}

SourceNotes notesAt(const TraceIndex& index, const SourceId& source, StepId step, RowId frame) {
    const Trace& trace = index.trace();
    SourceNotes notes;
    if (step >= trace.stepCount()) {
        return notes;
    }
    RowPicker picker(index, step, frame == noRow ? trace.step(step).row : frame);
    // The parts of a condition are not conditions of their own.
    Range condition;
    for (const SiteId id : index.sitesIn(source)) {
        const TraceSite& site = trace.sites()[id];
        if (site.holdsBody()) {
            continue;
        }
        const bool isCondition = !holds(condition, site.range) && (site.logic != Logic::None || isHead(site));
        condition = isCondition ? site.range : condition;
        const auto [row, earlier] = picker.pick(id);
        if (row == noRow || trace.row(row).left > step || (site.kind != Kind::Call && !isCondition)) {
            continue;
        }
        const std::optional<TracedValue> result = trace.result(row);
        if (result && site.kind == Kind::Call) {
            notes.values.push_back({row, site.range, describeTraced(*result), trace.row(row).answeredBy, earlier});
        }
        if (isCondition && !truthOf(result).value_or(true)) {
            notes.falseConditions.push_back({row, site.range, decidingParts(index, row), earlier});
        }
    }
    return notes;
}

} // namespace cantrip
