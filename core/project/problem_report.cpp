#include "core/project/problem_report.h"

#include "core/json/json.h"

#include <format>

namespace cantrip {

std::string problemsAsJson(const Diagnostics& problems, Language language) {
    std::string entries;
    for (const Diagnostic& problem : problems) {
        const SourceId& id = problem.source->id();
        const Position position = problem.position();
        entries += entries.empty() ? "\n  " : ",\n  ";
        const std::string_view cell = problem.source->cell();
        const std::size_t mark = cell.rfind('!');
        const auto orNull = [](std::string_view text) { return text.empty() ? "null" : quoteJson(text); };
        entries += std::format(R"({{"file": {}, "sheet": {}, "cell": {}, "line": {}, "column": {}, )"
                               R"("severity": "{}", "code": "{}", "message": {}}})",
                               quoteJson(id.document), orNull(cell.substr(0, mark)),
                               orNull(cell.empty() ? id.part : cell.substr(mark + 1)), position.line, position.column,
                               severityName(problem.severity), problem.code(), quoteJson(problem.text(language)));
    }
    return entries.empty() ? "[]\n" : '[' + entries + "\n]\n";
}

} // namespace cantrip
