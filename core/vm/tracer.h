// Hears of every call, test, statement and variable. Code is compiled with tracing only for a runtime that has a
// tracer; otherwise it costs nothing. The slots that it is shown are on loan for the length of the call.
#pragma once

#include "core/catalogue/method.h"
#include "core/vm/answer_source.h"
#include "core/vm/trace_site.h"

#include <limits>
#include <span>

namespace cantrip::vm {

class Vm;
struct Cell;
struct Object;
struct Slot;

/// The tracer's own number for one visit of a site.
using Row = std::uint32_t;
inline constexpr Row noRow = std::numeric_limits<Row>::max();

class Tracer {
public:
    virtual ~Tracer() = default;

    // While compiling. Each gives the number by which the code will refer to it.
    virtual std::uint32_t addSite(TraceSite site) = 0;
    virtual std::uint32_t addName(TraceName name) = 0;

    virtual void begin(const Vm& vm, DomainId domain, std::span<const Slot> commons) = 0;
    /// Before the arguments are worked out. Gives `noRow` to hear no more of this visit.
    virtual Row enter(const Vm& vm, Row parent, std::uint32_t site, std::uint32_t scope) = 0;
    virtual void argument(const Vm& vm, Row row, std::uint32_t index, const Slot& value) = 0;
    virtual void answered(Row row, AnswerSource source) = 0;
    virtual void leave(const Vm& vm, Row row, const Slot& result) = 0;
    /// The row, and those around it up to but not including `until`, will never finish.
    virtual void abandon(const Vm& vm, Row row, Row until, bool failed) = 0;

    /// Gives the scope that holds this variable and those of the `outer` one. Scope 0 is empty. To hear of the
    /// variable's changes, it gives the cell a `traceId`.
    virtual std::uint32_t declare(const Vm& vm, std::uint32_t outer, std::uint32_t name, Cell& cell) = 0;
    virtual void assigned(const Vm& vm, const Cell& cell) = 0;
    /// Of a record.
    virtual void fieldSet(const Vm& vm, const Object& object, std::uint32_t index) = 0;
};

} // namespace cantrip::vm
