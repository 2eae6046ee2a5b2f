#include "core/check/row.h"

#include <algorithm>

namespace cantrip {
namespace {

class StoredRow final : public Rows {
public:
    void add(std::string name, Type type, Value value) {
        columns_.push_back({std::move(name), type});
        values_.push_back(std::move(value));
    }

    const RowColumns& columns() const override { return columns_; }
    Value value(std::uint32_t /*row*/, std::size_t column) const override { return values_[column]; }

private:
    RowColumns columns_;
    std::vector<Value> values_;
};

} // namespace

RowValues valuesRead(const CheckedSource& checked, const TableRow& row) {
    RowValues values;
    for (const std::uint32_t column : checked.rowColumns) {
        values.emplace_back(row.table->columns()[column].name, row.table->value(row.index, column));
    }
    return values;
}

std::optional<TableRow> rowOf(RowValues values) {
    auto row = std::make_shared<StoredRow>();
    for (auto& [name, value] : values) {
        Type type;
        switch (value.kind()) {
        case Value::Kind::Bool: type = TypeKind::Bool; break;
        case Value::Kind::Int: type = TypeKind::Int; break;
        case Value::Kind::Float: type = TypeKind::Float; break;
        case Value::Kind::String: type = TypeKind::String; break;
        default: return std::nullopt;
        }
        row->add(std::move(name), type, std::move(value));
    }
    return TableRow{std::move(row), 0};
}

} // namespace cantrip
