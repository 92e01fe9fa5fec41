#include "table/store/optima_store.h"

#include <tbb/parallel_for.h>
#include <atomic>
#include <mutex>
#include "common/files/container.h"

namespace cubes {
namespace {

constexpr std::int64_t kApplication = 0x43554245;  // "CUBE"
constexpr std::int64_t kVersion = 1;

/// The number is checked too, so that a chunk cannot pass for another.
std::string checksum(std::uint64_t chunk, const std::string& bytes) {
  return digest_of(std::to_string(chunk) + " " + bytes);
}

std::int64_t unsolved_in(const std::vector<Optimum>& optima) {
  return absl::c_count(optima, Optimum());
}

}  // namespace

InputError damaged_table(const std::string& source) {
  return {"damaged",
          {source},
          "it is damaged or is no table",
          "remove it or name another file, and begin a new one with cubes-table solve"};
}

OptimaStore::OptimaStore(const std::string& path, Database::Access access) try
    : path_(path), database_(path, access) {
  const auto pragma = [&](const std::string& name) {
    return std::stoll(database_.run("PRAGMA " + name).at(0).at(0));
  };
  is_new_ = pragma("page_count") == 0;
  if (is_new_) return;
  if (pragma("application_id") != kApplication) throw damaged_table(path);
  if (const auto version = pragma("user_version"); version != kVersion) {
    throw InputError("other_version", {path}, "the table has version " + std::to_string(version),
                     "use a newer cubes-table, or begin a new table in another file");
  }
} catch (const DamagedData&) {
  if (access == Database::Access::kRead) throw;  // it may only be cut short
  throw damaged_table(path);                     // no repair can begin without the first page
}

void OptimaStore::begin(const Header& header) {
  database_.run("BEGIN IMMEDIATE");
  database_.run("PRAGMA application_id = " + std::to_string(kApplication));
  database_.run("PRAGMA user_version = " + std::to_string(kVersion));
  database_.run("CREATE TABLE facts (name TEXT PRIMARY KEY, checksum TEXT, text TEXT)");
  database_.run(
      "CREATE TABLE chunks (id INTEGER PRIMARY KEY, unsolved INTEGER, checksum TEXT, optima BLOB)");
  set_fact("header", header.text());
  set_fact("distribution", Distribution().text());
  database_.run("COMMIT");
  is_new_ = false;
}

Header OptimaStore::header() {
  const std::optional<std::string> text = fact("header");
  if (!text) throw damaged_table(path_);
  return {*text, path_};
}

Distribution OptimaStore::distribution() {
  const std::optional<std::string> text = fact("distribution");
  if (!text) throw DamagedData(path_, "its distribution");
  return Distribution::parse(*text);
}

ChunkResult OptimaStore::load(std::uint64_t chunk, std::uint64_t size) {
  const auto rows = database_.run("SELECT checksum, optima, unsolved FROM chunks WHERE id = ?",
                                  {static_cast<std::int64_t>(chunk)});
  if (rows.empty()) return {chunk, std::vector<Optimum>(size)};
  const Database::Row& row = rows[0];
  ChunkResult result{chunk, decode(row[1])};
  if (row[0] != checksum(chunk, row[1]) || result.optima.size() != size ||
      row[2] != std::to_string(unsolved_in(result.optima))) {
    throw DamagedData(path_, "chunk " + std::to_string(chunk));
  }
  return result;
}

bool OptimaStore::is_finished(std::uint64_t chunk) {
  return !database_
              .run("SELECT 1 FROM chunks WHERE id = ? AND unsolved = 0",
                   {static_cast<std::int64_t>(chunk)})
              .empty();
}

void OptimaStore::save(const ChunkResult& result) {
  const std::string bytes = encode(result.optima);
  database_.run("BEGIN IMMEDIATE");
  database_.run("REPLACE INTO chunks VALUES (?, ?, ?, ?)",
                {static_cast<std::int64_t>(result.chunk), unsolved_in(result.optima),
                 checksum(result.chunk, bytes), Database::Blob{bytes}});
  set_fact("distribution", (distribution() += result.added).text());
  database_.run("COMMIT");
}

std::vector<std::uint64_t> OptimaStore::stored_chunks() {
  std::vector<std::uint64_t> chunks;
  for (const Database::Row& row : database_.run("SELECT id FROM chunks")) {
    chunks.push_back(std::stoll(row[0]));
  }
  return chunks;
}

bool OptimaStore::has_sound_pages() {
  return database_.run("PRAGMA integrity_check(1)").at(0).at(0) == "ok";
}

std::optional<std::string> OptimaStore::fact(const std::string& name) try {
  if (is_new_) return std::nullopt;
  const auto rows = database_.run("SELECT checksum, text FROM facts WHERE name = ?", {name});
  if (rows.size() != 1 || rows[0][0] != digest_of(rows[0][1])) return std::nullopt;
  return rows[0][1];
} catch (const DamagedData&) {
  return std::nullopt;
}

void OptimaStore::set_fact(const std::string& name, const std::string& text) {
  database_.run("REPLACE INTO facts VALUES (?, ?, ?)", {name, digest_of(text), text});
}

namespace {

std::uint64_t solved_in(const std::vector<Optimum>& optima) {
  return optima.size() - absl::c_count(optima, Optimum());
}

/// None if the chunk is damaged.
std::optional<ChunkResult> try_to_load(OptimaStore& table, const Chunks& chunks,
                                       std::uint64_t chunk) {
  try {
    return table.load(chunk, chunks.size_of(chunk));
  } catch (const DamagedData&) {
    return std::nullopt;
  }
}

}  // namespace

bool is_intact(OptimaStore& table, const Chunks& chunks) {
  try {
    std::uint64_t solved = 0;
    for (const std::uint64_t chunk : table.stored_chunks()) {
      if (chunk >= chunks.count()) return false;
      solved += solved_in(table.load(chunk, chunks.size_of(chunk)).optima);
    }
    return solved == table.distribution().all().rolls && table.has_sound_pages();
  } catch (const DamagedData&) {
    return false;
  }
}

bool repair(OptimaStore& table, const Chunks& chunks, const StopCheck& should_stop) {
  const Header header = table.header();
  OptimaStore copy = OptimaStore::temporary();
  copy.begin(header);
  std::mutex files;  // for `table` and `copy`
  std::atomic<bool> stopped = false;
  tbb::parallel_for(std::uint64_t{0}, chunks.count(), [&](std::uint64_t chunk) {
    if (is_due(should_stop)) stopped = true;
    if (stopped) return;
    std::unique_lock lock(files);
    const std::optional<ChunkResult> stored = try_to_load(table, chunks, chunk);
    lock.unlock();
    if (!stored || solved_in(stored->optima) == 0) return;
    ChunkResult counted{chunk, std::vector<Optimum>(stored->optima.size())};
    counted.update(stored->optima, chunks.rolls_of(chunk), header.game());
    lock.lock();
    copy.save(counted);
  });
  if (!stopped) table.replace_with(copy);
  return !stopped;
}

}  // namespace cubes
