// One sheet's plan, shown on the sheet itself, with the fields that correct it.
#pragma once

#include "core/assist/table_plan.h"
#include "editor/table/sheet_grid.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace cantrip {

class Banner;

class TablePlanForm : public QWidget {
    Q_OBJECT

public:
    TablePlanForm(const Theme& theme, LibraryPtr library);

    /// The plan must have a sheet.
    void present(WorkbookPtr workbook, TablePlan plan);
    const TablePlan& plan() const { return plan_; }

signals:
    void edited();

private:
    QWidget* makeColumnFields();
    void connectFields();
    /// Makes a change that came from a field.
    void edit(const std::function<void()>& change);
    void setScripts(std::uint32_t column, bool holdsScripts);
    void showPlan();
    void showColumn();
    QString summary() const;
    std::uint32_t column() const { return grid_->selection().current.column; }
    const Sheet& sheet() const { return workbook_->sheet(*plan_.sheet); }

    const Theme& theme_;
    LibraryPtr library_;
    WorkbookPtr workbook_;
    TablePlan plan_;
    /// The settings of columns that were unticked, in case they are ticked again.
    std::map<std::uint32_t, ColumnPlan> setAside_;
    bool showing_ = false;

    QLineEdit* name_;
    QSpinBox* nameRow_;
    QSpinBox* firstDataRow_;
    SheetGrid* grid_;
    Banner* missing_;
    QLabel* summary_;
    QLabel* columnName_;
    QCheckBox* isKey_;
    QCheckBox* holdsScripts_;
    QWidget* scriptFields_;
    QComboBox* domain_;
    QComboBox* returns_;
    QLineEdit* fallback_;
};

} // namespace cantrip
