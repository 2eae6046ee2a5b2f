// The switches that narrow the list of methods: usable in this script, a type of result, favourites, recent.
#pragma once

#include "core/reference/method_filter.h"
#include "editor/common/theme.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace cantrip {

class FilterBar : public QWidget {
    Q_OBJECT

public:
    enum class Shortlist : std::uint8_t { None, Favourites, Recent };

    explicit FilterBar(const Theme& theme);

    /// With none, "usable here" leaves out nothing.
    void setCaller(std::optional<MethodFilter::Caller> caller);
    void setResultTypes(const std::vector<std::string>& names);
    /// Switches everything off, without `changed`.
    void reset();

    MethodFilter filter() const;
    Shortlist shortlist() const;

signals:
    void changed();

private:
    QToolButton* usable_;
    QComboBox* result_;
    QToolButton* favourites_;
    QToolButton* recent_;
    std::optional<MethodFilter::Caller> caller_;
};

} // namespace cantrip
