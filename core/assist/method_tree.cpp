#include "core/assist/method_tree.h"

#include "core/assist/signature.h"
#include "core/assist/text_search.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <map>

namespace cantrip {
namespace {

/// Views walk a tree recursively, so the rest of a longer path is one folder's name.
constexpr std::size_t deepestFolder = 32;

/// The parts that are not blank, without the spaces around them.
std::vector<std::string> split(std::string_view text, char separator, std::size_t most) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = parts.size() + 1 < most ? text.substr(0, text.find(separator)) : text;
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        if (const std::size_t first = part.find_first_not_of(' '); first != std::string_view::npos) {
            parts.emplace_back(part.substr(first, part.find_last_not_of(' ') + 1 - first));
        }
    }
    return parts;
}

std::string keyOf(const Help& text) {
    return searchKey(text.english + '\n' + text.chinese);
}

/// The rank after every match in a name.
constexpr std::size_t inPath = static_cast<std::size_t>(NameMatch::Fragment) + 1;

std::size_t bestMatch(const NameQuery& query, std::span<const NameKey> names) {
    std::size_t best = inPath;
    for (const NameKey& name : names) {
        if (const std::optional<NameMatch> match = query.match(name)) {
            best = std::min(best, static_cast<std::size_t>(*match));
        }
    }
    return best;
}

} // namespace

MethodTree::MethodTree(std::span<const Method* const> methods, Language language, Use use) {
    std::map<std::pair<NodeId, std::string>, NodeId> folders;
    for (const Method* method : methods) {
        NodeId parent = root;
        ++nodes_[root].methodCount;
        for (const std::string& name : split(method->path.in(language), '/', deepestFolder)) {
            const auto [folder, isNew] = folders.try_emplace({parent, name});
            if (isNew) {
                folder->second = add(parent, name, nullptr);
            }
            parent = folder->second;
            ++nodes_[parent].methodCount;
        }
        add(parent, nameIn(*method, language), method);
    }
    sort();
    if (use == Use::Searching) {
        index(root);
    }
}

MethodTree::NodeId MethodTree::add(NodeId parent, std::string label, const Method* method) {
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({.label = std::move(label), .method = method, .parent = parent});
    nodes_[parent].children.push_back(id);
    return id;
}

void MethodTree::sort() {
    const NameOrder order;
    std::vector<std::string> keys;
    keys.reserve(nodes_.size());
    for (const Node& each : nodes_) {
        keys.push_back((each.method == nullptr ? '0' : '1') + order.key(each.label));
    }
    for (Node& each : nodes_) {
        std::ranges::sort(each.children, {}, [&](NodeId id) { return std::tie(keys[id], nodes_[id].label); });
        for (std::uint32_t row = 0; row < each.children.size(); ++row) {
            nodes_[each.children[row]].row = row;
        }
    }
}

void MethodTree::index(NodeId id) {
    if (const Method* method = nodes_[id].method) {
        Entry entry{id, {NameKey(method->name)}, {}, keyOf(method->path), keyOf(method->help)};
        for (const std::string& alias : method->aliases) {
            entry.names.emplace_back(alias);
        }
        for (NodeId folder = nodes_[id].parent; folder != root; folder = nodes_[folder].parent) {
            entry.folders.emplace_back(nodes_[folder].label);
        }
        entries_.push_back(std::move(entry));
    }
    for (const NodeId child : nodes_[id].children) {
        index(child);
    }
}

std::string MethodTree::pathOf(NodeId id) const {
    const NodeId parent = nodes_[id].parent;
    if (nodes_[parent].parent == root) {
        return nodes_[parent].label;
    }
    return pathOf(parent) + '/' + nodes_[parent].label;
}

std::optional<MethodTree::NodeId> MethodTree::find(std::string_view methodName) const {
    const auto found = std::ranges::find(
        entries_, methodName, [&](const Entry& entry) -> std::string_view { return nodes_[entry.node].method->name; });
    return found == entries_.end() ? std::nullopt : std::optional(found->node);
}

std::vector<MethodTree::NodeId> MethodTree::search(std::string_view query) const {
    std::vector<std::pair<std::size_t, const Entry*>> ranked;
    ranked.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        ranked.emplace_back(0, &entry);
    }
    for (const std::string& word : split(normalised(query), ' ', query.size())) {
        const NameQuery typed(word);
        const std::string key = searchKey(word);
        std::vector<std::pair<std::size_t, const Entry*>> kept;
        for (const auto& [rank, entry] : ranked) {
            if (const std::size_t name = bestMatch(typed, entry->names); name < inPath) {
                kept.emplace_back(rank + name, entry);
            } else if (entry->path.contains(key) || bestMatch(typed, entry->folders) < inPath) {
                kept.emplace_back(rank + inPath, entry);
            } else if (entry->help.contains(key)) {
                kept.emplace_back(rank + inPath + 1, entry);
            }
        }
        ranked = std::move(kept);
    }
    std::ranges::sort(ranked);
    std::vector<NodeId> found;
    found.reserve(ranked.size());
    for (const auto& [rank, entry] : ranked) {
        found.push_back(entry->node);
    }
    return found;
}

} // namespace cantrip
