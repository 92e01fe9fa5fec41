// Compiled files, and writing whole or not at all.
#include "common/files/files.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <thread>

#include "common/files/container.h"
#include "support/support.h"

namespace cubes::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const Label kLabel{"sample", 2, "abc", "letters", "make-sample --out"};

std::string refusal_to_unpack(const std::string& bytes, std::size_t sections = 1) {
  return refusal([&] { unpack(kLabel, bytes, "f.bin", sections); });
}

TEST(Container, GivesBackAlignedSections) {
  const std::string bytes = pack(kLabel, {"one", "", "more than eight"});
  const auto sections = unpack(kLabel, bytes, "f.bin", 3);
  EXPECT_THAT(sections, ElementsAre("one", "", "more than eight"));
  for (const std::string_view section : sections) EXPECT_EQ((section.data() - bytes.data()) % 8, 0);
}

TEST(Container, RefusesEveryCutAndEveryFlippedBit) {
  const std::string bytes = pack(kLabel, {"payload"});
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    EXPECT_THAT(refusal_to_unpack(bytes.substr(0, at)),
                AllOf(HasSubstr("cut short"), HasSubstr("`make-sample --out f.bin`")));
    for (int bit = 0; bit < 8; ++bit) {
      std::string changed = bytes;
      changed[at] = static_cast<char>(changed[at] ^ 1 << bit);
      EXPECT_TRUE(is_packed(changed));
      EXPECT_THAT(refusal_to_unpack(changed), HasSubstr("`make-sample --out f.bin`"));
    }
  }
  EXPECT_THAT(refusal_to_unpack(bytes + "x"), HasSubstr("damaged"));
}

TEST(Container, RefusesAnotherVersionKindOrPurpose) {
  EXPECT_THAT(refusal_to_unpack(pack({"sample", 3, "abc", "", ""}, {""})),
              HasSubstr("newer version"));
  EXPECT_THAT(refusal_to_unpack(pack({"sample", 1, "abc", "", ""}, {""})),
              HasSubstr("older version"));
  EXPECT_THAT(refusal_to_unpack(pack({"ranking", 2, "abc", "", ""}, {""})),
              HasSubstr("'ranking' file, not a sample"));
  EXPECT_THAT(refusal_to_unpack(pack({"sample", 2, "abd", "", ""}, {""})),
              HasSubstr("made for other letters"));
  EXPECT_THAT(refusal_to_unpack(pack(kLabel, {""}), 2), HasSubstr("damaged"));
  EXPECT_THAT(refusal_to_unpack("xCUBES\r\nword\r\n"), HasSubstr("not a compiled sample"));
}

TEST(Container, KeepsAnOddFileNameOutOfTheCommand) {
  EXPECT_THAT(damaged(kLabel, "$(x).bin").what(), HasSubstr("`make-sample --out FILE`"));
}

TEST(Files, AreReplacedWithTheirModeKept) {
  const Scratch scratch;
  const std::string path = scratch.write("file", "earlier and longer");
  const auto mode = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, mode);
  fs::create_hard_link(path, scratch.path("held"));
  write_file(path, "later");
  EXPECT_EQ(contents(path), "later");
  EXPECT_EQ(fs::status(path).permissions(), mode);
  // The earlier file was never written to, so no kill could have torn it.
  EXPECT_EQ(contents(scratch.path("held")), "earlier and longer");
  EXPECT_THAT(scratch.names(), ElementsAre("file", "held"));
}

TEST(Files, AreWrittenThroughALink) {
  const Scratch scratch;
  fs::create_symlink("target", scratch.path("link"));
  write_file(scratch.path("link"), "bytes");
  EXPECT_TRUE(fs::is_symlink(scratch.path("link")));
  EXPECT_EQ(contents(scratch.path("target")), "bytes");
}

TEST(Files, WrittenAtOnceUnderOneProcessIdKeepTheirOwnBytes) {
  const Scratch scratch;
  const auto write_both = [&](const Sink& first) {
    first("one ");
    write_file(scratch.path("second"), "other");
    first("two");
  };
  write_files({{scratch.path("first"), write_both}});
  EXPECT_EQ(contents(scratch.path("first")), "one two");
  EXPECT_EQ(contents(scratch.path("second")), "other");
  EXPECT_THAT(scratch.names(), ElementsAre("first", "second"));
}

TEST(Files, StayAsTheyWereIfTheirWriterFails) {
  const Scratch scratch;
  const std::string path = scratch.write("file", "earlier");
  const auto fail_halfway = [](const Sink& sink) {
    sink("half");
    throw InputError("unwritable", {"writer"}, "it failed", "try again");
  };
  EXPECT_THAT(refusal([&] { write_files({{path, fail_halfway}}); }), HasSubstr("it failed"));
  EXPECT_EQ(contents(path), "earlier");
  EXPECT_THAT(scratch.names(), ElementsAre("file"));
}

TEST(Files, AreReplacedAllOrNone) {
  const Scratch scratch;
  const std::string first = scratch.write("first", "earlier");
  const std::string second = scratch.write("second", "earlier");
  const auto later = [](const Sink& sink) { sink("later"); };
  const auto fail = [](const Sink& /*sink*/) { throw unwritable("second", ENOSPC); };
  for (const FileToWrite& bad : {FileToWrite{second, fail}, {second + "/inside", later}}) {
    EXPECT_THAT(refusal([&] {
                  write_files({{first, later}, bad});
                }),
                HasSubstr("cannot be written"));
    EXPECT_EQ(contents(first) + contents(second), "earlierearlier");
    EXPECT_THAT(scratch.names(), ElementsAre("first", "second"));
  }
  write_files({{first, later}, {"/dev/null", later}, {second, later}});
  EXPECT_EQ(contents(first) + contents(second), "laterlater");
  EXPECT_THAT(scratch.names(), ElementsAre("first", "second"));
}

TEST(Files, AreFoundWritableWithNothingLeftBehind) {
  const Scratch scratch;
  check_writable(scratch.path("new/folder/file"));
  check_writable("/dev/null");
  EXPECT_THAT(scratch.names(), ElementsAre());
}

TEST(Files, KeepTheBytesThatWereReadWhenTheyAreOverwrittenInPlace) {
  const Scratch scratch;
  for (const std::size_t size : {10'000, 5'000'001}) {
    const std::string earlier(size, 'a');
    const std::string path = scratch.write("file", earlier);
    const Bytes read = read_file(path);
    std::ofstream(path) << "shorter, as cp would write it";
    EXPECT_TRUE(read.view == earlier) << size;
  }
}

TEST(Files, ReadOnManyThreadsAreAllKnownAsInputs) {
  const Scratch scratch;
  std::vector<std::string> paths(800);
  for (std::size_t i = 0; i < paths.size(); ++i) paths[i] = scratch.write(std::to_string(i), "");
  std::vector<std::jthread> threads(4);
  for (std::size_t first = 0; first < threads.size(); ++first) {
    threads[first] = std::jthread([&paths, first] {
      for (std::size_t i = first; i < paths.size(); i += 4) read_file(paths[i]);
    });
  }
  threads.clear();
  for (const std::string& path : paths) EXPECT_TRUE(was_input(path)) << path;
  EXPECT_THAT(refusal([&] { check_writable(paths[0]); }), HasSubstr("also an input"));
}

TEST(Files, ThatCannotBeWrittenAreAnError) {
  const Scratch scratch;
  fs::create_symlink("loop", scratch.path("loop"));
  for (const std::string& path :
       {scratch.path(), scratch.path("loop"), scratch.write("file", "") + "/below"}) {
    EXPECT_THAT(refusal([&] { write_file(path, "bytes"); }),
                HasSubstr(path + ": cannot be written"));
    EXPECT_THAT(refusal([&] { check_writable(path); }), HasSubstr(path + ": cannot be written"));
  }
}

TEST(Files, AreReadUpToALimit) {
  const Scratch scratch;
  EXPECT_EQ(read_file(scratch.write("empty", "")).view, "");
  const std::string path = scratch.write("file", "bytes");
  EXPECT_EQ(read_file(path, 5).view, "bytes");
  EXPECT_THAT(refusal([&] { read_file(path, 4); }), HasSubstr("larger than the limit"));
}

}  // namespace
}  // namespace cubes::test
