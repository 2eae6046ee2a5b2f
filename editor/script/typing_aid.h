// Completion, signature help and the tour of a call's slots, for one view. The work waits until a key has been painted,
// and all of it stands aside while an input method is composing.
#pragma once

#include "core/assist/call_slots.h"
#include "editor/script/decorations.h"
#include "editor/script/script_knowledge.h"

#include <QTimer>

class QLabel;

namespace cantrip {

class CompletionPopup;

class TypingAid : public QObject {
public:
    TypingAid(BufferView& view, Decorations& decorations, Presentation presentation);

    void suggest();
    void showSignature();
    /// One undo step, after which Tab goes from slot to slot.
    void insert(const SlottedInsertion& slotted);
    /// In place of the selection or, if there is none, of the slot at the caret.
    void insertCall(const CallText& call);
    ScriptKnowledge& knowledge() { return knowledge_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Listing : std::uint8_t { No, Invited, Asked, Open };

    bool isOffered() const;
    void noteTyped(const QString& text);
    bool takeKey(const QKeyEvent& event);
    bool takeListKey(int key);
    bool takeTourKey(const QKeyEvent& event);
    bool accept();
    void schedule();
    void refresh();
    void refreshList(const ScriptKnowledge::Known& known);
    void refreshSignature(const Analysis& analysis);
    void closeList();
    void closeSignature();
    void showSlots();

    BufferView& view_;
    Decorations& decorations_;
    Presentation presentation_;
    ScriptKnowledge knowledge_;
    QTimer soon_;
    /// Both are made when they are first needed.
    CompletionPopup* popup_ = nullptr;
    QLabel* signature_ = nullptr;
    /// Keeps alive what the popup's candidates point to.
    AnalysisPtr listed_;
    /// The selection that the list was made for; absent after an edit.
    std::optional<Range> listedFor_;
    Listing listing_ = Listing::No;
    bool wantsSignature_ = false;
    SlotTour tour_;
    bool slotsShown_ = false;
    /// A comma has just led to the next slot, so the space that habit adds must not replace that.
    bool afterComma_ = false;
};

} // namespace cantrip
