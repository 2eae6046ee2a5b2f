#include "core/assist/stand_in_fix.h"

#include "core/assist/line_editing.h"
#include "core/assist/typing_messages.h"
#include "core/check/code.h"
#include "core/project/text_file.h"

#include <algorithm>

namespace cantrip {
namespace {

/// The catalogue's example where a script can spell it, and otherwise the plainest value of the type.
std::string firstResult(const MethodResult& result, const Catalogue& catalogue) {
    const Type type = result.type;
    if (type.isList()) {
        return "List()";
    }
    if (result.example &&
        (type.isNumeric() || type.is(TypeKind::Bool) || type.is(TypeKind::String) || type.is(TypeKind::Enum))) {
        return describeValue(*result.example);
    }
    switch (type.kind) {
    case TypeKind::Int:
    case TypeKind::Float: return "0";
    case TypeKind::Bool: return "false";
    case TypeKind::String: return R"("")";
    case TypeKind::Vector: return "Vector(0, 0, 0)";
    case TypeKind::Func: return "NewFunc(0)";
    case TypeKind::Enum: return catalogue.type(type.id).values.empty() ? "[NULL]" : catalogue.type(type.id).values[0];
    default: return "[NULL]";
    }
}

SlottedInsertion appendStandIn(std::string_view text, const Method& method, const Catalogue& catalogue) {
    const std::string newLine(lineEndOf(text));
    std::string head = text.empty() ? "" : newLine;
    head += text.empty() || text.ends_with(newLine) ? "" : newLine;
    head += "standin " + method.name + '(';
    for (const Parameter& parameter : method.parameters) {
        head += (&parameter == method.parameters.data() ? "" : ", ") + parameter.name;
    }
    head += ") {" + newLine + std::string(indentWidth, ' ') + (method.result ? "return " : "");
    const std::string value = method.result ? firstResult(*method.result, catalogue) : "";
    const auto end = static_cast<std::uint32_t>(text.size());
    const auto begin = static_cast<std::uint32_t>(end + head.size());
    return {{{{end, end}, head + value + newLine + '}' + newLine},
             {begin, begin + static_cast<std::uint32_t>(value.size())}}};
}

} // namespace

std::optional<QuickFix> standInFixAt(const ScriptContext& script, std::uint32_t caret) {
    const NameUse* use = nameAt(script.checked.names, caret);
    use = use == nullptr && caret > 0 ? nameAt(script.checked.names, caret - 1) : use;
    if (use == nullptr || use->role != NameRole::GameMethod) {
        return std::nullopt;
    }
    const auto plays = [&](const auto& function) { return function->standsInFor == use->method; };
    const auto isStandIn = [](const auto& function) { return function->standsInFor != nullptr; };
    if (std::ranges::any_of(script.checked.code->functions, plays)) {
        return std::nullopt;
    }
    SourcePtr home = script.checked.source;
    std::ptrdiff_t most = 0;
    for (const CheckedSource& module : script.library.modules()) {
        if (std::ranges::any_of(module.code->functions, plays)) {
            return std::nullopt;
        }
        if (const auto count = std::ranges::count_if(module.code->functions, isStandIn);
            count >= most && module.tree->dialect() == Dialect::Plain) {
            most = count;
            home = module.source;
        }
    }
    const std::array names{std::string(script.text.substr(use->range.begin, use->range.size())), home->id().label()};
    return QuickFix{typing_messages::addStandIn.format(script.language, names),
                    appendStandIn(home->text(), *use->method, script.library.catalogue()),
                    home->id() == script.checked.source->id() ? nullptr : home};
}

} // namespace cantrip
