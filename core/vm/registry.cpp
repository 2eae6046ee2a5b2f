#include "core/vm/registry.h"

#include "core/catalogue/catalogue_file.h"
#include "core/vm/binder.h"

namespace cantrip {

MethodBuilder& MethodBuilder::alias(std::string name) {
    entry_.draft.aliases.push_back(std::move(name));
    return *this;
}

MethodBuilder& MethodBuilder::path(std::string findingPath) {
    entry_.draft.path = std::move(findingPath);
    return *this;
}

MethodBuilder& MethodBuilder::help(Help text) {
    entry_.draft.help = std::move(text);
    return *this;
}

MethodBuilder& MethodBuilder::domain(std::string name, std::vector<std::string> commonParameters) {
    entry_.draft.domain = std::move(name);
    entry_.commons = std::move(commonParameters);
    return *this;
}

MethodBuilder& MethodBuilder::deprecated(std::string advice) {
    entry_.draft.deprecated = std::move(advice);
    return *this;
}

MethodBuilder& MethodBuilder::parameter(std::string name, Help text) {
    entry_.named.push_back({.name = std::move(name), .help = std::move(text)});
    return *this;
}

ParameterDraft& MethodBuilder::lastParameter() {
    // With none named yet, the nameless one is reported along with any other mistakes.
    return entry_.named.empty() ? entry_.named.emplace_back() : entry_.named.back();
}

MethodBuilder& MethodBuilder::defaultsTo(Value value) {
    lastParameter().defaultValue = std::move(value);
    return *this;
}

MethodBuilder& MethodBuilder::refersTo(std::string table) {
    lastParameter().ref = std::move(table);
    return *this;
}

MethodBuilder& MethodBuilder::passes(const std::vector<std::string>& blockParameters) {
    for (const std::string& name : blockParameters) {
        lastParameter().blockParameters.push_back({name});
    }
    return *this;
}

MethodBuilder& MethodBuilder::returns(Help text, std::optional<Value> example) {
    entry_.draft.result = {.help = std::move(text), .example = std::move(example)};
    return *this;
}

MethodBuilder Registry::addMethod(std::string name, vm::NativeFunction function) {
    return MethodBuilder(methods_.emplace_back(vm::MethodEntry{{std::move(name)}, std::move(function)}));
}

vm::TypeEntry& Registry::addType(std::string name, const std::type_info& type, const std::type_info* base) {
    return types_.emplace_back(vm::TypeEntry{{std::move(name)}, &type, base});
}

DomainBuilder Registry::domain(std::string name, std::string extends) {
    return DomainBuilder(domains_.emplace_back(vm::DomainEntry{{std::move(name), std::move(extends)}}));
}

std::string Registry::catalogueFile(Diagnostics& problems) const {
    return writeCatalogue(*bind(problems)->catalogue);
}

std::shared_ptr<const vm::Bindings> Registry::bind(Diagnostics& problems) const {
    return vm::bindRegistrations(types_, domains_, methods_, problems);
}

} // namespace cantrip
