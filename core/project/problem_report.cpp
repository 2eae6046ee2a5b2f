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
        entries += std::format(R"({{"file": {}, "sheet": null, "cell": {}, "line": {}, "column": {}, )"
                               R"("severity": "{}", "code": "{}", "message": {}}})",
                               quoteJson(id.document), id.part.empty() ? "null" : quoteJson(id.part), position.line,
                               position.column, severityName(problem.severity), problem.code(),
                               quoteJson(problem.text(language)));
    }
    return entries.empty() ? "[]\n" : '[' + entries + "\n]\n";
}

} // namespace cantrip
