#include "core/graph/variable_entry.h"

#include "core/catalogue/value_json.h"
#include "core/check/library.h"
#include "core/syntax/lexer.h"

namespace cantrip {

std::vector<std::string> variableTypeNames(const Catalogue& catalogue) {
    std::vector<std::string> names{"int", "float", "bool", "string", "vector"};
    for (const TypeInfo& type : catalogue.types()) {
        names.push_back(type.name);
    }
    const std::vector<std::string> items = names;
    names.insert(names.end(), {"any", "list"});
    for (const std::string& item : items) {
        names.push_back("list<" + item + '>');
    }
    return names;
}

void enterVariableValue(MachineDraft& draft, MachinePart variable, const std::string& typed) {
    if (draft.library() != nullptr && draft.model()->has(variable) && !typed.empty()) {
        const Catalogue& catalogue = draft.library()->catalogue();
        const Type type =
            catalogue.parseType(draft.model()->definition().variables[variable.index].type.text).value_or(Type());
        // An input method types digits and commas in their full-width forms.
        const std::string plain = normalised(typed);
        for (const std::string& json : {typed, plain, quoteJson(typed), '[' + plain + ']'}) {
            if (readValue(json, type, catalogue)) {
                setVariableValue(draft, variable, json);
                return;
            }
        }
    }
    setVariableValue(draft, variable, typed);
}

} // namespace cantrip
