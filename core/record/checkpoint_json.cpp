#include "core/record/checkpoint_json.h"

#include "core/record/line_words.h"

namespace cantrip::record {
namespace {

Line variableLine(const Checkpoint::Variable& variable) {
    return Line().text("name", variable.name).number("cell", variable.cell);
}

Checkpoint::Variable readVariable(Members& members) {
    return {members.text("name"), members.number("cell").value_or(0)};
}

Line frameLine(const Checkpoint::Frame& frame) {
    const auto loopLine = [](const Checkpoint::Loop& loop) {
        return Line().value("values", loop.values).seconds("start", loop.start);
    };
    return Line()
        .text("document", frame.source.document)
        .text("part", frame.source.part)
        .number("offset", frame.offset)
        .word("awaits", line_words::awaited, frame.awaits, vm::Awaited::Timer)
        .objects("variables", frame.variables, variableLine)
        .objects("loops", frame.loops, loopLine)
        .values("operands", frame.operands)
        .number("table", frame.table)
        .number("level", frame.level)
        .word("role", line_words::roles, frame.role, vm::Role::Machine)
        .flag("ofThisVisit", frame.ofThisVisit);
}

Checkpoint::Frame readFrame(Members& members) {
    const auto readLoop = [](Members& loop) { return Checkpoint::Loop{loop.values("values"), loop.time("start")}; };
    return {{members.text("document"), members.text("part")},
            members.number("offset").value_or(0),
            members.word("awaits", line_words::awaited, vm::Awaited::Timer),
            members.objects("variables", readVariable),
            members.objects("loops", readLoop),
            members.values("operands"),
            members.number("table"),
            members.number("level"),
            members.word("role", line_words::roles, vm::Role::Machine),
            members.flag("ofThisVisit")};
}

Line strandLine(const Checkpoint::Strand& strand) {
    return Line()
        .number("parent", strand.parent)
        .number("part", strand.part)
        .objects("frames", strand.frames, frameLine)
        .seconds("due", strand.due)
        .seconds("pausedFor", strand.pausedFor)
        .seconds("turn", strand.turn)
        .number("order", strand.order)
        .number("call", strand.call);
}

Checkpoint::Strand readStrand(Members& members) {
    return {members.number("parent"),
            members.number("part"),
            members.objects("frames", readFrame),
            members.time("due"),
            members.seconds("pausedFor"),
            members.time("turn"),
            members.number("order").value_or(0),
            members.number("call").value_or(0)};
}

Line cellLine(const Checkpoint::Cell& cell) {
    Line line;
    return cell.value ? line.value("value", *cell.value) : line.number("level", cell.level).text("name", cell.name);
}

Checkpoint::Cell readCell(Members& members) {
    return {members.optionalValue("value"), members.number("level"), members.text("name")};
}

} // namespace

Line lineOf(const Checkpoint& checkpoint) {
    const auto tableLine = [](const Checkpoint::Table& table) {
        return Line().objects("variables", table.variables, variableLine).number("level", table.level);
    };
    const auto changeLine = [](const auto& change) {
        return Line(line_words::commands[static_cast<std::size_t>(change.first)]).text("state", change.second);
    };
    return Line()
        .flag("goesOn", checkpoint.goesOn)
        .objects("strands", checkpoint.strands, strandLine)
        .objects("blocks", checkpoint.blocks, frameLine)
        .objects("cells", checkpoint.cells, cellLine)
        .objects("tables", checkpoint.tables, tableLine)
        .number("instance", checkpoint.instance)
        .objects("changes", checkpoint.stateChanges, changeLine)
        .text("machine", checkpoint.machine);
}

Checkpoint readCheckpoint(Members& members) {
    const auto readTable = [](Members& table) {
        return Checkpoint::Table{table.objects("variables", readVariable), table.number("level")};
    };
    const auto readChange = [](Members& change) {
        return std::pair(change.word("is", line_words::commands, fsm::Command::Add), change.text("state"));
    };
    return {members.objects("cells", readCell),
            members.objects("tables", readTable),
            members.number("instance"),
            members.objects("blocks", readFrame),
            members.objects("strands", readStrand),
            members.flag("goesOn"),
            members.objects("changes", readChange),
            members.text("machine")};
}

} // namespace cantrip::record
