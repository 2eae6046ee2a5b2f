#include "core/vm/memory/objects.h"

#include <algorithm>

namespace cantrip::vm {

Slot makeString(Heap& heap, std::string_view text, bool isConstant) {
    auto* string = isConstant ? heap.makePacked<String>(text.size()) : heap.make<String>(text.size());
    string->size = static_cast<std::uint32_t>(text.size());
    std::ranges::copy(text, string->data());
    return Slot::pointer(Tag::String, string);
}

ListItems& makeListItems(Heap& heap, std::size_t capacity) {
    auto* items = heap.make<ListItems>(alignof(Slot) + (capacity * sizeof(Slot)));
    items->capacity = static_cast<std::uint32_t>(capacity);
    return *items;
}

const Parameter* Table::declaration(std::string_view name) const {
    if (!declared) {
        return outer != nullptr ? outer->declaration(name) : nullptr;
    }
    const auto found = std::ranges::find(*declared, name, &Parameter::name);
    return found != declared->end() ? &*found : nullptr;
}

Slot Table::get(std::string_view name) const {
    if (outer != nullptr && outer->cells->contains(name)) {
        return outer->get(name);
    }
    const auto found = cells->find(name);
    return found == cells->end() ? Slot::unset() : found->second->value;
}

Cell& Table::cell(Heap& heap, std::string_view name) {
    if (Table& home = homeOf(name); &home != this) {
        return home.cell(heap, name);
    }
    constexpr std::size_t entryOverhead = 72;
    auto found = cells->find(name);
    if (found == cells->end()) {
        found = cells->emplace(name, heap.make<Cell>()).first;
        heap.charge(*found->second, entryOverhead + name.size());
    }
    return *found->second;
}

} // namespace cantrip::vm
