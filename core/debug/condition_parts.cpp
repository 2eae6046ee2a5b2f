#include "core/debug/condition_parts.h"

#include "core/debug/row_label.h"

namespace cantrip {
namespace {

using Logic = TraceSite::Logic;

std::optional<bool> truthOf(const std::optional<TracedValue>& traced) {
    return traced && traced->value.kind() == Value::Kind::Bool ? std::optional(traced->value.asBool()) : std::nullopt;
}

class Splitter {
public:
    Splitter(const Trace& trace, RowId condition) : trace_(trace), source_(*trace.siteOf(condition).source) {
        const StepId end = trace.row(condition).left;
        for (RowId row = condition + 1; row < trace.rowCount() && trace.row(row).entered < end; ++row) {
            children_[trace.row(row).parent].push_back(row);
        }
        // Its value is that of its last statement.
        const std::vector<RowId>& statements = children_[condition];
        const Range range = trace.siteOf(statements.empty() ? condition : statements.back()).range;
        addOperand(condition, range, truthOf(trace.result(condition)), true);
    }

    ConditionParts parts;

private:
    void add(Range range, std::string workedOut, std::optional<bool> value, bool decides) {
        constexpr std::size_t longestText = 200;
        if (decides && value) {
            parts.deciding.push_back(parts.all.size());
        }
        std::string written = shorten(source_.text(range), longestText);
        workedOut = workedOut.empty() ? written : workedOut;
        parts.all.push_back({range, std::move(written), std::move(workedOut), value});
    }

    void addOperand(RowId parent, Range range, std::optional<bool> value, bool decides) {
        RowId found = noRow;
        for (const RowId child : children_[parent]) {
            const TraceSite& site = trace_.siteOf(child);
            const bool isInside =
                site.source.get() == &source_ && range.begin <= site.range.begin && site.range.end <= range.end;
            // Only a field can follow a call within an operand, and then the call's value is not the bool.
            const bool givesIt = site.kind == TraceSite::Kind::Statement || truthOf(trace_.result(child)) ||
                                 trace_.row(child).outcome == TraceRow::Outcome::Failed;
            found = isInside && givesIt ? child : found;
        }
        found == noRow ? add(range, {}, value, decides) : addRow(found, value, decides);
    }

    void addRow(RowId row, std::optional<bool> value, bool decides) {
        const TraceSite& site = trace_.siteOf(row);
        if (site.kind == TraceSite::Kind::Statement) {
            return addOperand(row, site.range, value, decides);
        }
        if (site.logic == Logic::None || site.logic == Logic::Comparison) {
            return add(site.range, withOperands(trace_, row), value, decides);
        }
        for (std::size_t index = 0; index < site.arguments.size(); ++index) {
            const std::optional<bool> operand = truthOf(trace_.argument(row, index));
            addOperand(row, site.arguments[index].range, operand,
                       decides && (site.logic == Logic::Not || operand == value));
        }
    }

    const Trace& trace_;
    const Source& source_;
    std::map<RowId, std::vector<RowId>> children_;
};

} // namespace

ConditionParts partsOfCondition(const Trace& trace, RowId condition) {
    return Splitter(trace, condition).parts;
}

} // namespace cantrip
