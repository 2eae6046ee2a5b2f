// Times typing in the real studio, with 5,000 methods and a 2,000-line script, against a bare QScintilla with its Lua
// lexer that shows the same text in the same font and size. Exits 1 if a target is missed.
#include "editor/common/strings.h"
#include "editor/script/scintilla.h"
#include "editor/shell/studio.h"
#include "tests/support/scratch_folder.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QListView>
#include <QMainWindow>
#include <QTest>

#include <Qsci/qscilexerlua.h>
#include <Qsci/qsciscintilla.h>

namespace cantrip {
namespace {

constexpr std::size_t methodCount = 5000;
constexpr int lineCount = 2000;
constexpr int rounds = 12;
constexpr int millisecondsBetweenKeys = 60;
/// Its first letter finds well over a thousand methods, and the whole of it is no name.
constexpr std::string_view typedWord = "castfirex";

std::string methodName(std::size_t index) {
    constexpr std::array verbs{"Cast", "Create", "Get", "Add", "Remove", "释放", "创建", "获取", "重置", "计算"};
    constexpr std::array nouns{"Fire", "Missile", "Shield", "Target", "Buff", "火球", "长剑", "伤害", "行动", "目标"};
    return std::string(verbs[index % 10]) + nouns[index / 10 % 10] + nouns[index / 100 % 10] +
           std::to_string(index / 1000);
}

std::string catalogueText() {
    std::string text = R"({"format": 1, "methods": [)";
    for (std::size_t index = 0; index < methodCount; ++index) {
        text += std::string(index == 0 ? "" : ",") + R"({"name": ")" + methodName(index) +
                R"(", "help": "Does it.", "returns": {"type": "int"}, "parameters": [)"
                R"({"name": "amount", "type": "int"}, {"name": "seconds", "type": "float"}]})";
    }
    return text + "]}";
}

std::string scriptText() {
    std::mt19937 random(1);
    std::string text = "total = 0\n";
    for (int line = 1; line < lineCount; ++line) {
        const std::string outer = methodName(random() % methodCount);
        text += line == lineCount / 2
                    ? "\n"
                    : "total = " + outer + '(' + methodName(random() % methodCount) + "(total, 1.5), 20)\n";
    }
    return text;
}

class PaintCounter : public QObject {
public:
    explicit PaintCounter(QWidget& widget) { widget.installEventFilter(this); }
    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void require(bool condition, const char* what) {
    if (!condition) {
        throw std::runtime_error(what);
    }
}

template <class Work>
double millisecondsFor(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

template <class Condition>
void workUntil(Condition condition, const char* what) {
    const QDeadlineTimer deadline(20'000);
    while (!condition()) {
        require(!deadline.hasExpired(), what);
        QCoreApplication::processEvents();
    }
}

double keyToRepaint(QsciScintillaBase& view, char key) {
    const PaintCounter paints(*view.viewport());
    return millisecondsFor([&] {
        QTest::keyClick(&view, key);
        QCoreApplication::sendPostedEvents();
        require(paints.count > 0, "the key was not painted");
    });
}

void startRound(QsciScintillaBase& view) {
    view.window()->activateWindow();
    require(QTest::qWaitForWindowActive(view.window()), "the window is not active");
    view.setFocus();
    view.SendScintilla(Scintilla::SCI_GOTOLINE, lineCount / 2);
    QTest::qWait(300);
}

void erase(QsciScintillaBase& view) {
    for (std::size_t count = 0; count < typedWord.size(); ++count) {
        QTest::keyClick(&view, Qt::Key_Backspace);
    }
}

struct Samples {
    std::vector<double> values;

    double at(double share) {
        std::ranges::sort(values);
        return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
    }
    void print(const char* what) { std::printf("%-44s %7.2f %7.2f %7.2f\n", what, at(0.5), at(0.95), at(1)); }
};

int run() {
    const ScratchFolder folder;
    folder.write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"]})");
    folder.write("catalogue.json", catalogueText());
    QSettings settings(pathToQt(folder / "settings.ini"), QSettings::IniFormat);
    Studio studio(settings);
    studio.window().resize(1400, 860);
    studio.open(pathToQt(folder.write("long.pseudo", scriptText())));
    const auto findView = [&] { return studio.window().findChild<QsciScintillaBase*>("scriptText"); };
    workUntil([&] { return findView() != nullptr && !studio.workspace().isBusy(); }, "the script did not open");
    auto& view = *static_cast<Scintilla*>(findView());
    const auto findList = [&] { return view.findChild<QListView*>("completionList"); };

    QsciScintilla bare;
    QsciLexerLua lua;
    QFont font = studio.theme().codeFont();
    font.setPointSizeF(static_cast<double>(view.send(Scintilla::SCI_STYLEGETSIZEFRACTIONAL)) / 100);
    lua.setFont(font);
    bare.setUtf8(true);
    bare.setLexer(&lua);
    bare.setText(toQt(scriptText()));
    bare.resize(view.size());
    bare.show();

    Samples bareKeys;
    Samples keys;
    Samples lists;
    Samples wholeLists;
    Samples underlines;
    for (int round = 0; round < rounds; ++round) {
        startRound(bare);
        for (const char key : typedWord) {
            bareKeys.values.push_back(keyToRepaint(bare, key));
            QTest::qWait(millisecondsBetweenKeys);
        }
        erase(bare);

        startRound(view);
        const auto timeList = [&](auto ask) {
            const PaintCounter paints(*findList()->viewport());
            return millisecondsFor([&] {
                ask();
                workUntil([&] { return paints.count > 0; }, "no list was painted");
            });
        };
        const auto askForAll = [&] { studio.window().findChild<QAction*>("edit.complete")->trigger(); };
        if (round == 0) {
            std::printf("The first list of a session takes %.1f ms.\n", millisecondsFor([&] {
                            askForAll();
                            QCoreApplication::processEvents();
                        }));
            workUntil([&] { return findList() != nullptr; }, "no list was made");
            QTest::keyClick(&view, Qt::Key_Escape);
        }
        wholeLists.values.push_back(timeList(askForAll));
        require(findList()->model()->rowCount() > static_cast<int>(methodCount), "the list lacks methods");
        QTest::keyClick(&view, Qt::Key_Escape);
        QTest::qWait(millisecondsBetweenKeys);

        const auto underlined = [&] {
            return view.send(Scintilla::SCI_INDICATORVALUEAT, static_cast<long>(Mark::Error), view.caret() - 1) != 0;
        };
        for (const char key : typedWord.substr(0, typedWord.size() - 1)) {
            lists.values.push_back(timeList([&] { keys.values.push_back(keyToRepaint(view, key)); }));
            QTest::qWait(millisecondsBetweenKeys);
        }
        underlines.values.push_back(millisecondsFor([&] {
            keys.values.push_back(keyToRepaint(view, typedWord.back()));
            require(!underlined(), "it was underlined before it was checked");
            workUntil(underlined, "the mistake was not underlined");
            QCoreApplication::sendPostedEvents();
        }));
        erase(view);
    }

    std::printf("%-44s %7s %7s %7s\n", "Milliseconds", "median", "95%", "worst");
    bareKeys.print("Key to repaint, bare QScintilla");
    keys.print("Key to repaint, the studio");
    lists.print("Key to the painted list");
    wholeLists.print("Ctrl+Space to the painted list of everything");
    underlines.print("Key to the painted underline");
    const double ratio = keys.at(0.5) / bareKeys.at(0.5);
    const bool met =
        ratio <= 2 && std::max(lists.at(0.95), wholeLists.at(0.95)) <= 1000.0 / 60 && underlines.at(0.95) <= 200;
    std::printf("The studio's key takes %.2f times as long. %s\n", ratio,
                met ? "Every target is met." : "A target is MISSED.");
    return met ? 0 : 1;
}

} // namespace
} // namespace cantrip

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    try {
        return cantrip::run();
    } catch (const std::runtime_error& error) {
        std::fprintf(stderr, "The benchmark is broken: %s.\n", error.what());
        return 2;
    }
}
