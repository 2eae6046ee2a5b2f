#include "editor/catalogue/method_model.h"

#include "editor/common/dragged_call.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"

namespace cantrip {
namespace {

constexpr std::size_t longestTip = 400;

MethodTree::NodeId idOf(const QModelIndex& index) {
    return static_cast<MethodTree::NodeId>(index.internalId());
}

QString iconOf(Origin origin) {
    if (origin == Origin::Game) {
        return "method";
    }
    return origin == Origin::BuiltIn ? "built-in" : "function";
}

} // namespace

void MethodModel::show(std::shared_ptr<const MethodIndex> methods,
                       std::optional<std::vector<MethodTree::NodeId>> found) {
    beginResetModel();
    methods_ = std::move(methods);
    found_ = std::move(found);
    endResetModel();
}

const MethodTree::Node& MethodModel::nodeAt(const QModelIndex& index) const {
    return methods_->tree.node(idOf(index));
}

std::span<const MethodTree::NodeId> MethodModel::childrenOf(const QModelIndex& parent) const {
    if (!methods_) {
        return {};
    }
    return found_ && !parent.isValid() ? *found_ : nodeAt(parent).children;
}

const Method* MethodModel::methodAt(const QModelIndex& index) const {
    return index.isValid() ? nodeAt(index).method : nullptr;
}

std::optional<CallText> MethodModel::callAt(const QModelIndex& index) const {
    const Method* method = methodAt(index);
    if (method == nullptr) {
        return std::nullopt;
    }
    // Another layer may have taken one of its names.
    const auto reaches = [&](const std::string& name) { return methods_->library->find(name) == method; };
    std::string name = reaches(nodeAt(index).label) ? nodeAt(index).label : method->name;
    if (const auto alias = std::ranges::find_if(method->aliases, reaches);
        !reaches(name) && alias != method->aliases.end()) {
        name = *alias;
    }
    return callTextOf(*method, name);
}

QString MethodModel::pathAt(const QModelIndex& index) const {
    const QString folder = toQt(methods_->tree.pathOf(idOf(index)));
    return methodAt(index) != nullptr ? folder : folder + '/' + toQt(nodeAt(index).label);
}

QModelIndex MethodModel::indexOf(std::string_view methodName) const {
    const std::optional<MethodTree::NodeId> id = methods_ ? methods_->tree.find(methodName) : std::nullopt;
    if (id && found_) {
        return index(static_cast<int>(std::ranges::find(*found_, *id) - found_->begin()), 0);
    }
    return id ? createIndex(static_cast<int>(methods_->tree.node(*id).row), 0, *id) : QModelIndex();
}

QModelIndex MethodModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(parent)[static_cast<std::size_t>(row)])
                                         : QModelIndex();
}

QModelIndex MethodModel::parent(const QModelIndex& child) const {
    if (found_ || !child.isValid() || nodeAt(child).parent == MethodTree::root) {
        return {};
    }
    const MethodTree::NodeId id = nodeAt(child).parent;
    return createIndex(static_cast<int>(methods_->tree.node(id).row), 0, id);
}

int MethodModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(childrenOf(parent).size());
}

QString MethodModel::detailOf(const QModelIndex& index) const {
    const MethodTree::Node& node = nodeAt(index);
    if (node.method == nullptr) {
        return QString::number(node.methodCount);
    }
    const Language other = presentation_.language == Language::English ? Language::Chinese : Language::English;
    const std::string& otherName = nameIn(*node.method, other);
    QStringList parts{otherName == node.label ? QString() : toQt(otherName), found_ ? pathAt(index) : QString()};
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QVariant MethodModel::data(const QModelIndex& index, int role) const {
    const Method* method = methodAt(index);
    const Theme& theme = *presentation_.theme;
    switch (role) {
    case Qt::DisplayRole: return toQt(nodeAt(index).label);
    case RowRole::detail: return detailOf(index);
    case RowRole::badge: return method != nullptr && favourites_.contains(toQt(method->name)) ? "★" : "";
    case RowRole::badgeColor: return theme.color(Tone::Warning);
    case Qt::DecorationRole:
        return method == nullptr ? theme.icon("folder") : theme.icon(iconOf(method->origin), styleOf(method->origin));
    case Qt::ToolTipRole:
        return method == nullptr ? QString() : toQt(shorten(method->help.in(presentation_.language), longestTip));
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(method != nullptr && method->deprecated.has_value());
        return font;
    }
    default: return {};
    }
}

Qt::ItemFlags MethodModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractItemModel::flags(index);
    return methodAt(index) == nullptr ? usual : usual | Qt::ItemIsDragEnabled | Qt::ItemNeverHasChildren;
}

QMimeData* MethodModel::mimeData(const QModelIndexList& indexes) const {
    const std::optional<CallText> call = callAt(indexes.value(0));
    return call ? mimeDataOf(*call) : nullptr;
}

} // namespace cantrip
