#include "core/check/layers.h"

#include <algorithm>

namespace cantrip {

const Method* Layers::find(std::string_view name) const {
    for (const Layers* layer = this; layer != nullptr; layer = layer->below_) {
        if (const auto found = layer->byName_.find(name); found != layer->byName_.end()) {
            return found->second;
        }
    }
    const Method* method = catalogue_.findMethod(name);
    return method != nullptr ? method : findBuiltIn(name);
}

void Layers::add(Function& function) {
    function.hidden = find(function.name);
    if (function.hidden != nullptr) {
        function.aliases = function.hidden->aliases;
        function.aliases.push_back(function.hidden->name);
        std::erase_if(function.aliases,
                      [&](const std::string& name) { return name == function.name || find(name) != function.hidden; });
    }
    functions_.push_back(&function);
    byName_[function.name] = &function;
    for (const std::string& alias : function.aliases) {
        byName_[alias] = &function;
    }
}

void Layers::import(const Function& function) {
    functions_.push_back(&function);
    byName_[function.name] = &function;
}

std::vector<const Function*> Layers::offered() const {
    std::vector<const Function*> all = below_ != nullptr ? below_->offered() : std::vector<const Function*>();
    all.append_range(offered_);
    return all;
}

std::vector<const Method*> Layers::methods() const {
    std::vector<const Method*> reached;
    const auto consider = [&](const Method& method) {
        const auto reaches = [&](const std::string& name) { return find(name) == &method; };
        if (reaches(method.name) || std::ranges::any_of(method.aliases, reaches)) {
            reached.push_back(&method);
        }
    };
    for (const Layers* layer = this; layer != nullptr; layer = layer->below_) {
        for (const Function* function : layer->functions_) {
            consider(*function);
        }
    }
    std::ranges::for_each(catalogue_.methods(), consider);
    std::ranges::for_each(builtInMethods(), consider);
    return reached;
}

} // namespace cantrip
