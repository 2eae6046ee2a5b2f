#include "editor/shell/conflict_view.h"

#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/text_document.h"
#include "editor/shell/difference_view.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QTimer>

namespace cantrip {
namespace {

constexpr int greatestHeight = 220;
constexpr int typingPauseMilliseconds = 300;

class ConflictView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ConflictView)

public:
    ConflictView(TextDocument* document, Presentation presentation) : document_(document), presentation_(presentation) {
        hide();
        if (document == nullptr) {
            return;
        }
        setObjectName("conflictView");
        pause_.setSingleShot(true);
        pause_.setInterval(typingPauseMilliseconds);
        connect(&pause_, &QTimer::timeout, this, &ConflictView::refresh);
        connect(document, &Document::edited, &pause_, qOverload<>(&QTimer::start));
        connect(document, &Document::stateChanged, this, &ConflictView::refresh);
        refresh();
    }

private:
    void refresh() {
        if (document_->diskState() != Document::DiskState::Changed) {
            delete std::exchange(differences_, nullptr);
            delete layout();
            hide();
            return;
        }
        if (differences_ == nullptr) {
            differences_ = new DifferenceView(*presentation_.theme, tr("Theirs, on disk"), tr("Yours"));
            differences_->setFixedHeight(0);
            stack(this, {differences_});
            connect(differences_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                    differences_, [view = differences_](const QSizeF& size) {
                        view->setFixedHeight(std::min(static_cast<int>(size.height()) + 6, greatestHeight));
                    });
            show();
        }
        if (const Result<std::string> theirs = document_->theirs()) {
            differences_->showTexts(*theirs, document_->buffer().text());
        } else {
            differences_->showNote(toQt(theirs.refusal().text(presentation_.language)));
        }
    }

    TextDocument* document_;
    Presentation presentation_;
    DifferenceView* differences_ = nullptr;
    QTimer pause_;
};

} // namespace

QWidget* makeConflictView(Document& document, Presentation presentation) {
    return new ConflictView(qobject_cast<TextDocument*>(&document), presentation);
}

} // namespace cantrip
