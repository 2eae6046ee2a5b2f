#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");

    // The offscreen platform complains of every window that it cannot raise or size.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support")) {
                usual(type, context, text);
            }
        });
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
