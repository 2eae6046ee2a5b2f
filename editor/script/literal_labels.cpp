#include "editor/script/literal_labels.h"

#include "editor/common/strings.h"

#include <QEvent>
#include <QPainter>

namespace cantrip {
namespace {

using S = Scintilla;

constexpr const char* shownProperty = "showsParameterNames";
constexpr int gap = 6;
constexpr int widestLabel = 140;
constexpr int leaderHeight = 3;

/// Labels that would overlap stand side by side, centred on their literals together.
void spread(std::span<LiteralLabels::Label> row, int leftmost) {
    for (std::size_t last = 0; last < row.size(); ++last) {
        std::size_t first = last;
        for (bool again = true; again;) {
            int width = 0;
            int wanted = 0;
            for (std::size_t index = first; index <= last; ++index) {
                wanted += row[index].target - width - (row[index].box.width() / 2);
                width += row[index].box.width() + gap;
            }
            int left = std::max(wanted / static_cast<int>(last - first + 1), leftmost);
            again = first > 0 && left < row[first - 1].box.right() + gap;
            for (std::size_t index = first; index <= last; ++index) {
                row[index].box.moveLeft(left);
                left += row[index].box.width() + gap;
            }
            first -= again ? 1 : 0;
        }
    }
}

} // namespace

LiteralLabels::LiteralLabels(BufferView& view, Theme& theme)
    : QWidget(view.viewport()), view_(view), theme_(theme), usualAscent_(view.send(S::SCI_GETEXTRAASCENT)) {
    setObjectName("literalLabels");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    view.viewport()->installEventFilter(this);
    theme.installEventFilter(this);
    connect(&theme, &Theme::zoomChanged, this, &LiteralLabels::followSwitch);
    connect(&view.buffer(), &TextBuffer::analysed, this, &LiteralLabels::adoptAnalysis);
    connect(&view, &BufferView::compositionEnded, this, &LiteralLabels::adoptAnalysis);
    connect(&view, &BufferView::shownTextChanged, this, [this](Range replaced, std::uint32_t insertedBytes) {
        for (LiteralName& name : names_) {
            name.range = follow(name.range, replaced, insertedBytes);
        }
    });
    followSwitch();
}

void LiteralLabels::setShown(Theme& theme, bool shown) {
    theme.setProperty(shownProperty, shown);
}

QFont LiteralLabels::labelFont() const {
    QFont small = font();
    small.setPointSizeF((theme_.codeFont().pointSizeF() + theme_.zoom()) * 0.78);
    return small;
}

void LiteralLabels::followSwitch() {
    const bool shown = theme_.property(shownProperty).toBool() && view_.buffer().holdsScript();
    setVisible(shown);
    view_.send(S::SCI_SETEXTRAASCENT, shown ? QFontMetrics(labelFont()).height() + leaderHeight - 1 : usualAscent_);
    names_.clear();
    adoptAnalysis();
}

void LiteralLabels::adoptAnalysis() {
    if (!isHidden() && view_.buffer().analysis() && view_.matchesBuffer()) {
        analysis_ = view_.buffer().analysis();
        names_ = literalNames(analysis_->checked, analysis_->project.get());
        update();
    }
}

std::vector<LiteralLabels::Label> LiteralLabels::inView() const {
    const QFontMetrics metrics(labelFont());
    const auto xOf = [&](std::uint32_t at) { return static_cast<int>(view_.send(S::SCI_POINTXFROMPOSITION, 0, at)); };
    const int leftmost = xOf(0) + static_cast<int>(view_.send(S::SCI_GETXOFFSET));
    const std::uint32_t begin = view_.offset(S::SCI_POSITIONFROMPOINT, 0, 0);
    const std::uint32_t end = view_.offset(S::SCI_POSITIONFROMPOINT, width(), height());
    std::vector<Label> labels;
    for (const auto& [range, parameter, title] : names_) {
        if (range.begin < begin || range.begin > end || range.size() == 0 ||
            view_.send(S::SCI_GETLINEVISIBLE, view_.lineAt(range.begin)) == 0) {
            continue;
        }
        const int left = xOf(range.begin);
        if (left >= leftmost && left < width()) {
            const QString text =
                metrics.elidedText(toQt(title.empty() ? parameter : title), Qt::ElideRight, widestLabel);
            const auto top = static_cast<int>(view_.send(S::SCI_POINTYFROMPOSITION, 0, range.begin));
            labels.push_back({text, QRect(left, top, metrics.horizontalAdvance(text), metrics.height()),
                              (left + std::clamp(xOf(range.end), left, left + widestLabel)) / 2});
        }
    }
    for (auto first = labels.begin(); first != labels.end();) {
        const auto last =
            std::find_if(first, labels.end(), [&](const Label& each) { return each.box.top() != first->box.top(); });
        spread({first, last}, leftmost);
        first = last;
    }
    return labels;
}

bool LiteralLabels::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &theme_ && event->type() == QEvent::DynamicPropertyChange) {
        followSwitch();
    } else if (event->type() == QEvent::Resize) {
        resize(view_.viewport()->size());
    }
    return false;
}

void LiteralLabels::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(labelFont());
    for (const Label& label : inView()) {
        const QRect& box = label.box;
        painter.setPen(theme_.color(Tone::Dim));
        painter.drawText(box.left(), box.top() + painter.fontMetrics().ascent(), label.text);
        if (std::abs(box.center().x() - label.target) > gap) {
            painter.setPen(theme_.color(Tone::Faint));
            const double from = std::clamp(label.target, box.left(), box.right());
            painter.drawLine(QLineF(from + 0.5, box.bottom(), label.target + 0.5, box.bottom() + leaderHeight));
        }
    }
}

} // namespace cantrip
