#include "core/assist/signature.h"

#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

void appendType(StyledText& text, Type type, const Catalogue& catalogue) {
    text.append(": ", Style::Operator);
    text.append(catalogue.typeName(type), Style::Type);
}

void appendParameters(StyledText& text, std::span<const Parameter> parameters, const Catalogue& catalogue);

void appendParameter(StyledText& text, const Parameter& parameter, const Catalogue& catalogue) {
    text.append(parameter.name, Style::Variable);
    if (parameter.variadic) {
        text.append("…", Style::Operator);
    } else if (parameter.optional && !parameter.defaultValue) {
        text.append("?", Style::Operator);
    }
    appendType(text, parameter.type, catalogue);
    if (!parameter.blockParameters.empty()) {
        appendParameters(text, parameter.blockParameters, catalogue);
    }
    if (const std::optional<Value>& value = parameter.defaultValue) {
        text.append(" = ", Style::Operator);
        text.append(describeValue(*value), Style::Constant);
    }
}

void appendParameters(StyledText& text, std::span<const Parameter> parameters, const Catalogue& catalogue) {
    text.append("(", Style::Operator);
    for (const Parameter& parameter : parameters) {
        text.append(&parameter == parameters.data() ? "" : ", ", Style::Operator);
        appendParameter(text, parameter, catalogue);
    }
    text.append(")", Style::Operator);
}

} // namespace

void StyledText::append(std::string_view part, Style style) {
    const auto begin = static_cast<std::uint32_t>(text.size());
    text += part;
    spans.push_back({{begin, static_cast<std::uint32_t>(text.size())}, style});
}

const std::string& nameIn(const Method& method, Language language) {
    const auto suits = [&](const std::string& name) { return isAscii(name) == (language == Language::English); };
    const auto alias = std::ranges::find_if(method.aliases, suits);
    return suits(method.name) || alias == method.aliases.end() ? method.name : *alias;
}

StyledText signatureOf(const Method& method, std::string_view name, const Catalogue& catalogue) {
    StyledText text;
    text.append(name, styleOf(method.origin));
    if (method.signatureKnown) {
        appendParameters(text, method.parameters, catalogue);
    } else {
        text.append("(…)", Style::Operator);
    }
    if (method.result) {
        appendType(text, method.result->type, catalogue);
    }
    return text;
}

StyledText describeParameter(const Parameter& parameter, const Catalogue& catalogue) {
    StyledText text;
    appendParameter(text, parameter, catalogue);
    return text;
}

StyledText describeName(const NameUse& use, std::string_view spelling, const Catalogue& catalogue) {
    if (use.method != nullptr) {
        return signatureOf(*use.method, spelling, catalogue);
    }
    StyledText text;
    text.append(spelling, styleOf(use.role));
    if (use.role != NameRole::Type) {
        appendType(text, use.type, catalogue);
    }
    return text;
}

std::string describeValue(const Value& value) {
    std::string text;
    const auto addItem = [&](const std::string& item) { text += (text.empty() ? "" : ", ") + item; };
    switch (value.kind()) {
    case Value::Kind::Bool: return value.asBool() ? "true" : "false";
    case Value::Kind::Int: return std::to_string(value.asInt());
    case Value::Kind::Float: appendFloat(text, value.asFloat()); return text;
    case Value::Kind::String: return stringLiteral(value.asString());
    case Value::Kind::Enum: return value.asEnum().name;
    case Value::Kind::Vector:
        for (const float part : {value.asVector().x, value.asVector().y, value.asVector().z}) {
            addItem(describeValue(part));
        }
        return '(' + text + ')';
    case Value::Kind::List:
        for (const Value& item : value.asList()) {
            addItem(describeValue(item));
        }
        return '[' + text + ']';
    case Value::Kind::Record:
        for (const auto& [name, field] : value.asRecord().fields) {
            addItem(name + ": " + describeValue(field));
        }
        return value.asRecord().type + " {" + text + '}';
    default: return "[NULL]";
    }
}

StyledText describeSample(std::string_view script) {
    StyledText text;
    for (const Span& span : highlight(script, {0, static_cast<std::uint32_t>(script.size())}, 0, {}).spans) {
        const std::string_view token = script.substr(span.range.begin, span.range.size());
        text.append(script.substr(text.text.size(), span.range.begin - text.text.size()), Style::Plain);
        text.append(token, span.style == Style::Plain && findBuiltIn(token) != nullptr ? Style::BuiltIn : span.style);
    }
    return text;
}

CallText callTextOf(const Method& method, std::string_view name) {
    std::string text = std::string(name) + '(';
    const auto here = [&] { return static_cast<std::uint32_t>(text.size()); };
    std::optional<Range> firstSlot;
    for (const Parameter& parameter : method.parameters) {
        if (parameter.optional || parameter.variadic) {
            break;
        }
        text += firstSlot ? ", " : "";
        const bool action = parameter.type.is(TypeKind::Action);
        const std::uint32_t begin = here();
        text += action ? "{  }" : parameter.name;
        firstSlot = firstSlot.value_or(action ? Range{begin + 2, begin + 2} : Range{begin, here()});
    }
    if (!firstSlot && (!method.signatureKnown || !method.parameters.empty())) {
        firstSlot = Range{here(), here()};
    }
    text += ')';
    return {text, firstSlot.value_or(Range{here(), here()})};
}

} // namespace cantrip
