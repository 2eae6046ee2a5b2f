#include "core/vm/execute/operations.h"

#include "core/check/type_words.h"
#include "core/vm/execute/value_text.h"
#include "core/vm/messages.h"

#include <algorithm>

namespace cantrip::vm {
namespace {

namespace say = vm_messages;

/// Unset if the value cannot be made that type.
Slot tryConvert(Vm& vm, const Slot& value, Type type);

Slot convertItems(Vm& vm, const Slot& list, Type item) {
    const std::span<const Slot> items = itemsOf(list);
    if (item.is(TypeKind::Any)) {
        return list;
    }
    vm.step(static_cast<std::int64_t>(items.size()));
    ListItems* changed = nullptr;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Slot converted = tryConvert(vm, items[index], item);
        if (converted.is(Tag::Unset)) {
            return converted;
        }
        if (changed == nullptr && (converted.bits != items[index].bits || converted.meta != items[index].meta)) {
            changed = &beginList(vm, items.size());
            std::ranges::copy(items, changed->data());
            changed->used = list.extra();
        }
        if (changed != nullptr) {
            changed->data()[index] = converted;
        }
    }
    return changed != nullptr ? listOf(*changed, levelsOf(list)) : list;
}

bool fitsAsItIs(const Vm& vm, const Slot& value, Type type) {
    switch (type.kind) {
    case TypeKind::Any: return true;
    case TypeKind::String: return value.is(Tag::String);
    case TypeKind::Vector: return value.is(Tag::Vector);
    case TypeKind::Number: return value.isNumber();
    case TypeKind::Enum: return value.is(Tag::Enum) && value.extra() == type.id;
    case TypeKind::Action: return value.is(Tag::Block) || value.is(Tag::Null);
    case TypeKind::Func: return value.is(Tag::Block) && value.as<Closure>()->routine->givesValue;
    case TypeKind::Object:
        return isNull(value) || (value.is(Tag::Object) && vm.catalogue().extends(value.as<Object>()->type, type.id));
    default: return isPlainly(value, type);
    }
}

Slot tryConvert(Vm& vm, const Slot& value, Type type) {
    if (type.isList()) {
        return value.is(Tag::List) ? convertItems(vm, value, type.item()) : Slot::unset();
    }
    if (type.is(TypeKind::Float) && value.is(Tag::Int)) {
        return Slot::real(value.asNumber());
    }
    return fitsAsItIs(vm, value, type) ? value : Slot::unset();
}

[[noreturn]] void failOperands(const Vm& vm, const Slot& left, const Slot& right) {
    fail(say::wrongOperands, {typeInWords(typeNameOf(vm, left)), typeInWords(typeNameOf(vm, right))});
}

template <Op Operator>
Slot arithmeticOf(const Vm& vm, const Slot& left, const Slot& right) {
    if (left.isNumber() && right.isNumber()) {
        return numberArithmetic<Operator>(left, right);
    }
    const bool sums = Operator == Op::Add || Operator == Op::Subtract;
    const bool fits = sums ? left.is(Tag::Vector) && right.is(Tag::Vector)
                           : (Operator != Op::Remainder && left.is(Tag::Vector) && right.isNumber()) ||
                                 (Operator == Op::Multiply && left.isNumber() && right.is(Tag::Vector));
    if (!fits) {
        failOperands(vm, left, right);
    }
    const auto spread = [](const Slot& value) {
        return value.isNumber() ? Vector{value.asNumber(), value.asNumber(), value.asNumber()} : value.asVector();
    };
    const Vector a = spread(left);
    const Vector b = spread(right);
    return Slot::vector({floatArithmetic<Operator>(a.x, b.x), floatArithmetic<Operator>(a.y, b.y),
                         floatArithmetic<Operator>(a.z, b.z)});
}

Slot vectorField(const Vm& vm, const Slot& owner, std::string_view name) {
    const Vector vector = owner.asVector();
    if (name == "x" || name == "y" || name == "z") {
        return Slot::real(std::array{vector.x, vector.y, vector.z}[static_cast<std::size_t>(name[0] - 'x')]);
    }
    const double x = vector.x;
    const double y = vector.y;
    const double z = vector.z;
    const double length = std::sqrt((x * x) + (y * y) + (z * z));
    if (name == "distance") {
        return Slot::real(finite(static_cast<float>(length)));
    }
    if (name != "direction") {
        fail(say::noSuchField, {typeInWords(typeNameOf(vm, owner))});
    }
    const auto part = [&](double value) { return length == 0 ? 0 : static_cast<float>(value / length); };
    return Slot::vector({part(x), part(y), part(z)});
}

std::uint32_t fieldIndex(const Vm& vm, const Slot& owner, std::string_view name) {
    if (isNull(owner)) {
        fail(say::fieldOfNull);
    }
    const auto index =
        owner.is(Tag::Object) ? indexOfName(vm.catalogue().type(owner.as<Object>()->type).fields, name) : std::nullopt;
    if (!index) {
        fail(say::noSuchField, {typeInWords(typeNameOf(vm, owner))});
    }
    return *index;
}

Object& liveObject(const Slot& object) {
    if (isNull(object)) {
        fail(say::fieldOfNull);
    }
    return *object.as<Object>();
}

} // namespace

Slot convert(Vm& vm, const Slot& value, Type type) {
    const Slot converted = tryConvert(vm, value, type);
    if (converted.is(Tag::Unset)) {
        const bool fraction = value.is(Tag::Float) && type.is(TypeKind::Int);
        fail(fraction ? say::notWhole : say::wrongType,
             {typeInWords(typeNameOf(vm, value)), typeInWords(vm.catalogue().typeName(type))});
    }
    return converted;
}

Slot convertFromGame(Vm& vm, const Slot& value, Type type) {
    const Slot converted = tryConvert(vm, value, type);
    if (converted.is(Tag::Unset) && !value.is(Tag::Unset)) {
        fail(say::wrongFromGame, {typeInWords(typeNameOf(vm, value)), typeInWords(vm.catalogue().typeName(type))});
    }
    return converted;
}

Slot convertOutsideRun(Vm& vm, const Slot& value, Type type) {
    const std::int64_t budget = std::exchange(vm.budget, vm.limits().steps);
    Slot converted = Slot::unset();
    try {
        converted = tryConvert(vm, value, type);
    } catch (const Fault&) { // NOLINT(bugprone-empty-catch): a list past the limits does not fit either
    }
    vm.budget = budget;
    return converted;
}

std::string typeNameOf(const Vm& vm, const Slot& value) {
    switch (isNull(value) ? Tag::Null : value.tag()) {
    case Tag::Bool: return "bool";
    case Tag::Int: return "int";
    case Tag::Float: return "float";
    case Tag::Vector: return "vector";
    case Tag::String: return "string";
    case Tag::List: return "list";
    case Tag::Enum: return vm.catalogue().type(static_cast<TypeId>(value.extra())).name;
    case Tag::Object: return vm.catalogue().type(value.as<Object>()->type).name;
    case Tag::Block: return value.as<Closure>()->routine->givesValue ? "func" : "action";
    default: return "[NULL]";
    }
}

bool equal(Vm& vm, const Slot& left, const Slot& right) {
    if (left.isNumber() && right.isNumber()) {
        return compareNumbers(vm, left, right) == 0;
    }
    if (left.tag() != right.tag()) {
        return isNull(left) && isNull(right);
    }
    switch (left.tag()) {
    case Tag::Vector: return left.asVector() == right.asVector();
    case Tag::Object: return left.bits == right.bits || (isNull(left) && isNull(right));
    case Tag::String:
        workThroughText(vm, textOf(left).size() == textOf(right).size() ? textOf(left).size() : 0);
        return textOf(left) == textOf(right);
    case Tag::List:
        return std::ranges::equal(itemsOf(left), itemsOf(right), [&](const Slot& one, const Slot& other) {
            vm.step();
            return equal(vm, one, other);
        });
    default: return left.bits == right.bits && left.meta == right.meta;
    }
}

int compareNumbers(const Vm& vm, const Slot& left, const Slot& right) {
    const auto sign = [](auto a, auto b) { return static_cast<int>(a > b) - static_cast<int>(a < b); };
    if (!left.isNumber() || !right.isNumber()) {
        failOperands(vm, left, right);
    }
    return left.is(Tag::Int) && right.is(Tag::Int) ? sign(left.asInt(), right.asInt())
                                                   : sign(left.asNumber(), right.asNumber());
}

Slot arithmetic(Vm& vm, Op op, const Slot& left, const Slot& right) {
    switch (op) {
    case Op::Subtract: return arithmeticOf<Op::Subtract>(vm, left, right);
    case Op::Multiply: return arithmeticOf<Op::Multiply>(vm, left, right);
    case Op::Divide: return arithmeticOf<Op::Divide>(vm, left, right);
    case Op::Remainder: return arithmeticOf<Op::Remainder>(vm, left, right);
    default: break;
    }
    if (!left.is(Tag::String) && !right.is(Tag::String)) {
        return arithmeticOf<Op::Add>(vm, left, right);
    }
    std::string text;
    joinText(vm, text, left);
    joinText(vm, text, right);
    workThroughText(vm, text.size());
    return makeText(vm, text);
}

Slot negate(const Vm& vm, const Slot& value) {
    if (!value.isNumber() && !value.is(Tag::Vector)) {
        fail(say::wrongOperand, {typeInWords(typeNameOf(vm, value))});
    }
    return arithmeticOf<Op::Multiply>(vm, value, Slot::integer(-1));
}

Slot makeText(Vm& vm, std::string_view text) {
    if (text.size() > vm.limits().stringBytes) {
        failWithNumber(say::stringLimit, vm.limits().stringBytes);
    }
    return makeString(vm.heap, text);
}

ListItems& beginList(Vm& vm, std::size_t capacity) {
    if (capacity > vm.limits().listItems) {
        failWithNumber(say::listLimit, vm.limits().listItems);
    }
    return makeListItems(vm.heap, capacity);
}

Slot finishList(const Vm& vm, ListItems& items) {
    std::uint32_t deepest = 0;
    for (const Slot& item : std::span(items.data(), items.used)) {
        deepest = std::max(deepest, levelsOf(item));
    }
    if (deepest >= vm.limits().listLevels) {
        failWithNumber(say::levelLimit, vm.limits().listLevels);
    }
    return listOf(items, deepest + 1);
}

std::uint32_t countRange(Vm& vm, std::int64_t from, std::int64_t to) {
    const std::uint64_t count = to > from ? static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from) : 0;
    if (count > vm.limits().listItems) {
        failWithNumber(say::listLimit, vm.limits().listItems);
    }
    vm.step(static_cast<std::int64_t>(count));
    return static_cast<std::uint32_t>(count);
}

Slot append(Vm& vm, const Slot& list, const Slot& item) {
    vm.step();
    if (levelsOf(item) >= vm.limits().listLevels) {
        failWithNumber(say::levelLimit, vm.limits().listLevels);
    }
    auto* items = list.as<ListItems>();
    const std::size_t size = list.extra();
    if (size != items->used || size == items->capacity) {
        // Only the first append to a list can share its items. Others copy, which must cost something to end.
        const bool grows = size == items->used;
        workThroughText(vm, size * sizeof(Slot));
        const std::size_t roomy = std::min<std::size_t>((grows ? size * 2 : size) + 4, vm.limits().listItems);
        items = &beginList(vm, std::max(roomy, size + 1));
        std::ranges::copy(itemsOf(list), items->data());
        items->used = list.extra();
    }
    items->data()[items->used++].assign(item);
    return listOf(*items, std::max(levelsOf(list), levelsOf(item) + 1));
}

Slot readNamedField(Vm& vm, const Slot& owner, std::string_view name) {
    return owner.is(Tag::Vector) ? vectorField(vm, owner, name) : readField(vm, owner, fieldIndex(vm, owner, name));
}

void writeNamedField(Vm& vm, const Slot& owner, std::string_view name, const Slot& value, bool evenIfReadOnly) {
    if (owner.is(Tag::Vector)) {
        vectorField(vm, owner, name);
        fail(say::readOnlyField, {typeInWords(typeNameOf(vm, owner))});
    }
    const std::uint32_t index = fieldIndex(vm, owner, name);
    const Field& declared = vm.catalogue().type(owner.as<Object>()->type).fields[index];
    if (!declared.writable && !evenIfReadOnly) {
        fail(say::readOnlyField, {typeInWords(typeNameOf(vm, owner))});
    }
    writeField(vm, owner, index, convert(vm, value, declared.type));
}

Slot readField(Vm& vm, const Slot& object, std::uint32_t index) {
    const Object& owner = liveObject(object);
    if (!owner.isRecord) {
        const FieldBinding& bound = vm.bindings->types[owner.type].fields[index];
        return bound.access.get(vm, bound.getter.callable.get(), object);
    }
    if (owner.fields()[index].is(Tag::Unset)) {
        const TypeInfo& type = vm.catalogue().type(owner.type);
        fail(say::unsetField, {type.fields[index].name, type.name});
    }
    return owner.fields()[index];
}

void writeField(Vm& vm, const Slot& object, std::uint32_t index, const Slot& value) {
    const Object& owner = liveObject(object);
    if (owner.isRecord) {
        owner.fields()[index] = value;
        if (vm.options.tracer != nullptr) {
            vm.options.tracer->fieldSet(vm, owner, index);
        }
    } else {
        const FieldBinding& bound = vm.bindings->types[owner.type].fields[index];
        bound.access.set(vm, bound.setter.callable.get(), object, value);
    }
}

} // namespace cantrip::vm
