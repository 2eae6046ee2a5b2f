// Where a game says what scripts may use. Each method, type and domain is one statement, in any order:
//
//     game.type<Unit>("Unit").field("name", &Unit::name).writableField("hp", &Unit::hp);
//     game.enumeration<Element>("Element", {{"Fire", Element::Fire}, {"Ice", Element::Ice}});
//     game.domain("Skill").parameter<Unit*>("self").parameter<int>("level");
//
//     game.method("Strike", [](Unit& self, Unit& target, int amount) { target.hp -= amount + self.attack; })
//         .alias("打击").path("Combat").help({"Hits a unit.", "攻击一个单位。"})
//         .domain("Skill", {"self"}).parameter("target").parameter("amount").defaultsTo(10);
//
// The function's own types make the signature (see conversions.h). One that finishes later takes a `Completion` first.
// One that throws fails the run that called it, and nothing else.
#pragma once

#include "core/catalogue/draft.h"
#include "core/vm/thunks.h"

namespace cantrip {

namespace vm {

struct MethodEntry {
    MethodDraft draft;
    NativeFunction function;
    std::vector<std::string> commons;
    /// The parameters that scripts pass, as far as they have been named.
    std::vector<ParameterDraft> named;
};

struct FieldEntry {
    FieldDraft draft;
    TypeReference type;
    FieldBinding binding;
};

struct TypeEntry {
    TypeDraft draft;
    const std::type_info* type = nullptr;
    const std::type_info* base = nullptr;
    std::vector<FieldEntry> fields;
    std::vector<std::int64_t> values;
};

struct DomainEntry {
    DomainDraft draft;
    std::vector<TypeReference> types;
};

} // namespace vm

class MethodBuilder {
public:
    explicit MethodBuilder(vm::MethodEntry& entry) : entry_(entry) {}

    MethodBuilder& alias(std::string name);
    /// Its place in the catalogue tree, split at `/`.
    MethodBuilder& path(std::string findingPath);
    MethodBuilder& help(Help text);
    /// The function's first parameters take these common parameters of the domain; scripts pass the rest.
    MethodBuilder& domain(std::string name, std::vector<std::string> commonParameters = {});
    MethodBuilder& deprecated(std::string advice);

    /// Names the next parameter that scripts pass. The three that follow describe the one just named.
    MethodBuilder& parameter(std::string name, Help text = {});
    MethodBuilder& defaultsTo(Value value);
    /// It takes the keys of this table.
    MethodBuilder& refersTo(std::string table);
    /// It is a block, which reads its own parameters by these names.
    MethodBuilder& passes(const std::vector<std::string>& blockParameters);

    /// The example is the result where there is no game and no stand-in. An object's is a `Record`.
    MethodBuilder& returns(Help text, std::optional<Value> example = {});

private:
    ParameterDraft& lastParameter();

    vm::MethodEntry& entry_;
};

template <class T>
class TypeBuilder {
public:
    explicit TypeBuilder(vm::TypeEntry& entry) : entry_(entry) {}

    TypeBuilder& help(Help text) {
        entry_.draft.help = std::move(text);
        return *this;
    }

    /// `read` is a data member, a member function, or a function of the object.
    template <class Read>
    TypeBuilder& field(std::string name, Read read, Help text = {}) {
        const auto get = [read](T& object) -> decltype(auto) { return std::invoke(read, object); };
        vm::FieldBinding binding{.getter = vm::bindFunction(get).binding};
        binding.access.get = [](vm::Vm& machine, void* callable, const vm::Slot& object) {
            return vm::slotOf(machine, (*static_cast<decltype(get)*>(callable))(vm::valueOf<T>(machine, object)));
        };
        entry_.fields.push_back({{.name = std::move(name), .help = std::move(text)},
                                 vm::referenceTo<std::invoke_result_t<Read, T&>>(),
                                 std::move(binding)});
        return *this;
    }

    template <class Member, class Owner>
    TypeBuilder& writableField(std::string name, Member Owner::* member, Help text = {}) {
        static_assert(!std::is_same_v<Member, std::string_view>, "A script's text would not outlive the view");
        return property(
            std::move(name), member, [member](T& object, Member value) { object.*member = std::move(value); },
            std::move(text));
    }

    /// A writable field whose `write` takes the object and the new value.
    template <class Read, class Write>
    TypeBuilder& property(std::string name, Read read, Write write, Help text = {}) {
        using Member = std::invoke_result_t<Read, T&>;
        const auto set = [write](T& object, const std::remove_cvref_t<Member>& value) {
            std::invoke(write, object, value);
        };
        field(std::move(name), read, std::move(text));
        vm::FieldEntry& entry = entry_.fields.back();
        entry.draft.writable = true;
        entry.binding.setter = vm::bindFunction(set).binding;
        entry.binding.access.set = [](vm::Vm& machine, void* callable, const vm::Slot& object, const vm::Slot& value) {
            (*static_cast<decltype(set)*>(callable))(vm::valueOf<T>(machine, object),
                                                     vm::valueOf<Member>(machine, value));
        };
        return *this;
    }

private:
    vm::TypeEntry& entry_;
};

class DomainBuilder {
public:
    explicit DomainBuilder(vm::DomainEntry& entry) : entry_(entry) {}

    DomainBuilder& help(Help text) {
        entry_.draft.help = std::move(text);
        return *this;
    }

    template <class T>
    DomainBuilder& parameter(std::string name, Help text = {}) {
        entry_.draft.parameters.push_back({.name = std::move(name), .help = std::move(text)});
        entry_.types.push_back(vm::referenceTo<T>());
        return *this;
    }

private:
    vm::DomainEntry& entry_;
};

class Registry {
public:
    template <class Function>
    MethodBuilder method(std::string name, Function function) {
        return addMethod(std::move(name), vm::bindFunction(std::move(function)));
    }

    template <class T, class Base = void>
    TypeBuilder<T> type(std::string name) {
        static_assert(std::is_void_v<Base> || (std::is_base_of_v<Base, T> && vm::IsGameObject<Base>),
                      "Only a GameObject can extend another type, which must be its base class");
        return TypeBuilder<T>(addType(std::move(name), typeid(T), std::is_void_v<Base> ? nullptr : &typeid(Base)));
    }

    template <class Enum>
    void enumeration(std::string name, const std::vector<std::pair<std::string, Enum>>& values, Help text = {}) {
        vm::TypeEntry& entry = addType(std::move(name), typeid(Enum), nullptr);
        entry.draft.help = std::move(text);
        std::vector<std::string>& names = entry.draft.values.emplace();
        for (const auto& [valueName, value] : values) {
            names.push_back(valueName);
            entry.values.push_back(static_cast<std::int64_t>(value));
        }
    }

    DomainBuilder domain(std::string name, std::string extends = {});

    /// The text of the catalogue file. An entry with a mistake is left out, and the mistake added to `problems`.
    std::string catalogueFile(Diagnostics& problems) const;
    /// For `Runtime`.
    std::shared_ptr<const vm::Bindings> bind(Diagnostics& problems) const;

private:
    MethodBuilder addMethod(std::string name, vm::NativeFunction function);
    vm::TypeEntry& addType(std::string name, const std::type_info& type, const std::type_info* base);

    std::deque<vm::MethodEntry> methods_;
    std::deque<vm::TypeEntry> types_;
    std::deque<vm::DomainEntry> domains_;
};

} // namespace cantrip
