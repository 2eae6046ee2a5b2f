#include "core/project/messages.h"
#include "core/project/text_file.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>

namespace cantrip {
namespace {

namespace fs = std::filesystem;
using namespace project_messages;
using namespace std::string_literals;
using testing::HasSubstr;

template <class T>
std::string_view causeOf(const Result<T>& result) {
    return result ? "" : result.refusal().message->english;
}

class Files : public testing::Test {
public:
    std::ptrdiff_t fileCount() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    ScratchFolder folder;
};

TEST_F(Files, ReadingSaysWhyNotAndNeverWaits) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    fs::create_symlink("loop", folder / "loop");
    fs::resize_file(folder.write("huge", ""), std::uintmax_t{1} << 32U);
    EXPECT_EQ(causeOf(readTextFile(folder / "pipe")), readSpecial.english);
    EXPECT_EQ(causeOf(readTextFile(folder / "loop")), readFailed.english);
    EXPECT_EQ(causeOf(readTextFile(folder / "huge")), tooLarge.english);
    EXPECT_EQ(causeOf(readTextFile(folder / "none")), notFound.english);
    EXPECT_EQ(causeOf(readTextFile(folder.path())), readFolder.english);
    EXPECT_EQ(*readFile(folder.write("exact", "abc"), 3), "abc");
}

TEST_F(Files, WritingKeepsPermissionsAndFollowsLinks) {
    const auto mode = fs::perms::owner_all | fs::perms::group_write;
    fs::permissions(folder.write("real", "old"), mode);
    fs::create_symlink("real", folder / "link");
    fs::create_symlink("future", folder / "dangling");
    EXPECT_TRUE(writeFile(folder / "link", "new"));
    EXPECT_TRUE(writeFile(folder / "dangling", "made"));
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_EQ(folder.read("future"), "made");
    EXPECT_EQ(fs::status(folder / "real").permissions(), mode);
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(fileCount(), 4);
}

TEST_F(Files, WritingTheSameBytesTouchesNothing) {
    const Path file = folder.write("a", "same");
    fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(1));
    const auto before = fs::last_write_time(file);
    EXPECT_TRUE(writeFile(file, "same"));
    EXPECT_TRUE(fs::last_write_time(file) == before);
}

TEST_F(Files, WritingSaysWhyNot) {
    fs::permissions(folder.write("locked", "old"), fs::perms::owner_read);
    fs::create_symlink("loop", folder / "loop");
    EXPECT_EQ(causeOf(writeFile(folder / "locked", "new")), readOnly.english);
    EXPECT_EQ(causeOf(writeFile(folder / "none/a", "new")), folderMissing.english);
    EXPECT_EQ(causeOf(writeFile(folder / "loop", "new")), writeFailed.english);
    EXPECT_EQ(causeOf(writeFile(folder.path(), "new")), writeSpecial.english);
    EXPECT_EQ(causeOf(makeFolder(folder / "locked")), notAFolder.english);
    EXPECT_EQ(folder.read("locked"), "old");
}

TEST_F(Files, AWriteThatFailsHalfWayLeavesTheOldFile) {
    const Path file = folder.write("a", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const Result<> written = writeFile(file, std::string(100'000, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_EQ(causeOf(written), writeFailed.english);
    EXPECT_EQ(folder.read("a"), "old");
    EXPECT_EQ(fileCount(), 1);
}

TEST_F(Files, EveryMarkedEncodingReadsAlikeAndSavesUnchanged) {
    const std::string text = "火\r\n😀\n";
    for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text, "\xFF\xFE\x6B\x70\r\0\n\0\x3D\xD8\0\xDE\n\0"s,
                                     "\xFE\xFF\x70\x6B\0\r\0\n\xD8\x3D\xDE\0\0\n"s,
                                     "\xFF\xFE\0\0\x6B\x70\0\0\r\0\0\0\n\0\0\0\0\xF6\x01\0\n\0\0\0"s}) {
        const Result<TextFile> file = readTextFile(folder.write("in", bytes));
        ASSERT_TRUE(file);
        EXPECT_EQ(file->text, text);
        ASSERT_TRUE(writeTextFile(folder / "out", file->text, file->encoding));
        EXPECT_EQ(folder.read("out"), bytes);
    }
}

TEST_F(Files, LongAndEmptyTextsSurvive) {
    std::string text;
    for (const int count : {0, 20'000}) {
        for (int index = 0; index < count; ++index) {
            text += "a火😀";
        }
        ASSERT_TRUE(writeTextFile(folder / "a", text, {"UTF-16LE", true}));
        EXPECT_EQ(readTextFile(folder / "a")->text, text);
    }
}

TEST_F(Files, OtherBytesAreNeverGuessedAt) {
    const auto complaint = [&](const std::string& bytes) {
        return readTextFile(folder.write("a", bytes)).refusal().text(Language::English);
    };
    EXPECT_THAT(complaint("a\r\nb\r\n\xBB\xF0\xC7\xF2"), testing::AllOf(HasSubstr("line 3"), HasSubstr("GBK")));
    EXPECT_THAT(complaint("a\0b\0"s), HasSubstr("UTF-16 with no byte-order mark"));
    EXPECT_THAT(complaint("\xFF\xFE\x61\0\x62"s), HasSubstr("UTF-16LE"));
    EXPECT_EQ(decodeText("+/v8-a", "a").file.text, "+/v8-a");
    EXPECT_EQ(causeOf(writeTextFile(folder / "b", "\xFF")), cannotEncode.english);
}

TEST(LineEnd, IsTheTextsFirst) {
    EXPECT_EQ(lineEndOf("a"), "\n");
    EXPECT_EQ(lineEndOf("a\r\nb\n"), "\r\n");
    EXPECT_EQ(lineEndOf("a\rb"), "\r");
}

} // namespace
} // namespace cantrip
