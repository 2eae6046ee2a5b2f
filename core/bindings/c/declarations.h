// What the game has declared, and the bindings that are made of it. Compiled code refers to entries by index, so once
// an entry is bound it never moves or changes, whatever is declared later.
#pragma once

#include "core/bindings/c/calls.h"
#include "core/catalogue/draft.h"

#include <set>

namespace cantrip::c {

class Declarations {
public:
    /// Every callable starts as a copy of `blank`.
    explicit Declarations(Callable blank) : blank_(std::move(blank)) {}

    // What is wrong with the JSON goes to `problems`.
    void addMethod(const std::string& json, CantripMethod function, void* user, Diagnostics& problems);
    std::optional<CantripType> addType(const std::string& json, Diagnostics& problems);
    void addField(CantripType owner, const std::string& json, CantripMethod get, CantripMethod set, void* user,
                  Diagnostics& problems);
    void addDomain(const std::string& json, Diagnostics& problems);

    bool hasUnbound() const { return hasUnbound_; }
    /// All so far, which last as long as this does. Each mistake is added to `problems` only once.
    std::shared_ptr<const vm::Bindings> bind(Diagnostics& problems);

private:
    struct MethodCode {
        CantripMethod function = nullptr;
        void* user = nullptr;
        std::vector<std::string> commons;
        bool takesNull = false;
    };

    struct FieldCode {
        CantripMethod get = nullptr;
        CantripMethod set = nullptr;
        void* user = nullptr;
    };

    const vm::Bindings& bound() const { return *generations_.back(); }
    CataloguePtr buildWithoutBadMethods(Diagnostics& problems);
    void settle(const Catalogue& catalogue);
    void addTypeBindings(vm::Bindings& bindings) const;
    vm::FieldBinding fieldBinding(const TypeInfo& type, std::size_t index, const vm::Bindings& bindings) const;
    vm::Binding methodBinding(const Method& method, const vm::Bindings& bindings) const;

    Callable blank_;
    CatalogueDraft draft_;
    std::unordered_map<std::string, MethodCode> methods_;
    /// By type, and then by name.
    std::unordered_map<std::string, std::unordered_map<std::string, FieldCode>> fields_;
    std::set<std::tuple<SourcePtr, std::uint32_t, const Message*, std::vector<std::string>>> reported_;
    std::vector<std::shared_ptr<const vm::Bindings>> generations_{std::make_shared<const vm::Bindings>()};
    bool hasUnbound_ = false;
};

} // namespace cantrip::c
