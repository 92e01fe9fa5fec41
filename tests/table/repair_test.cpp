// A damaged table keeps its intact chunks, and never passes for an intact one.
#include "table/store/optima_store.h"

#include <gmock/gmock.h>

#include "support/support.h"

namespace cubes::test {
namespace {

class Repair : public testing::Test {
 protected:
  /// A table of the first release, with finished chunks and chunks that were never begun.
  const std::string bytes = contents(data_path("table-v1.db"));
  const Scratch scratch;
  const std::string path = scratch.write("table.db", bytes);
  const Chunks chunks = open().header().chunks();

  OptimaStore open() const { return {path, Database::Access::kWrite}; }
  void change(const std::string& sql) const { Database(path, Database::Access::kWrite).run(sql); }
  std::vector<std::vector<Optimum>> optima() const {
    OptimaStore table = open();
    std::vector<std::vector<Optimum>> all(chunks.count());
    for (std::uint64_t i = 0; i < all.size(); ++i) all[i] = table.load(i, chunks.size_of(i)).optima;
    return all;
  }
  /// Whether it needed a repair.
  bool mend() const {
    OptimaStore table = open();
    if (is_intact(table, chunks)) return false;
    EXPECT_TRUE(repair(table, chunks, {}));
    EXPECT_TRUE(is_intact(table, chunks));
    return true;
  }
};

TEST_F(Repair, CountsADamagedDistributionAgain) {
  const Distribution before = open().distribution();
  EXPECT_FALSE(mend());
  change("UPDATE facts SET text = text || '1 1 1' WHERE name = 'distribution'");
  EXPECT_THROW(open().distribution(), DamagedData);
  EXPECT_TRUE(mend());
  EXPECT_EQ(open().distribution(), before);
}

TEST_F(Repair, DropsOnlyTheDamagedChunk) {
  const std::uint64_t chunk = open().stored_chunks().at(0);
  auto expected = optima();
  expected[chunk].assign(chunks.size_of(chunk), Optimum());
  for (const std::string damage :
       {"UPDATE chunks SET optima = zeroblob(length(optima))", "UPDATE chunks SET checksum = ''",
        "UPDATE chunks SET unsolved = unsolved + 1", "UPDATE chunks SET id = id + 64",
        "DELETE FROM chunks"}) {
    scratch.write("table.db", bytes);
    change(damage + " WHERE id = " + std::to_string(chunk));
    EXPECT_TRUE(mend()) << damage;
    EXPECT_TRUE(optima() == expected) << damage;
  }
}

TEST_F(Repair, LeavesNoWrongOptimumWhereSqlitesOwnBytesAreDamaged) {
  const auto before = optima();
  const auto chunks_page = Database(path, Database::Access::kRead)
                               .run("SELECT rootpage FROM sqlite_master WHERE name = 'chunks'");
  const std::size_t start = (std::stoul(chunks_page.at(0).at(0)) - 1) * 4096;
  // The page's kind, its number of rows, and where its first row or child lies.
  for (const std::size_t at : {0, 4, 8, 9, 11}) {
    std::string changed = bytes;
    changed.at(start + at) ^= 2;
    scratch.write("table.db", changed);
    EXPECT_TRUE(mend()) << at;
    const auto after = optima();
    for (std::size_t i = 0; i < after.size(); ++i) {
      EXPECT_TRUE(after[i] == before[i] || after[i] == std::vector<Optimum>(after[i].size())) << at;
    }
  }
}

TEST_F(Repair, KeepsTheChunksBeforeACut) {
  const auto before = optima();
  const std::size_t stored = open().stored_chunks().size();
  scratch.write("table.db", bytes.substr(0, bytes.size() - 4096));
  EXPECT_TRUE(mend());
  const std::vector<std::uint64_t> kept = open().stored_chunks();
  EXPECT_THAT(kept.size(), testing::AllOf(testing::Gt(0), testing::Lt(stored)));
  const auto after = optima();
  for (const std::uint64_t chunk : kept) EXPECT_TRUE(after[chunk] == before[chunk]) << chunk;
}

TEST_F(Repair, ChangesNothingIfItIsStopped) {
  change("UPDATE chunks SET checksum = ''");
  const std::string damaged = contents(path);
  OptimaStore table = open();
  EXPECT_FALSE(repair(table, chunks, [] { return true; }));
  EXPECT_TRUE(contents(path) == damaged);
}

}  // namespace
}  // namespace cubes::test
