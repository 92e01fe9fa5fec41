#include "table/store/table_file.h"

#include <algorithm>

#include "common/files/container.h"

namespace cubes {
namespace {

constexpr std::int64_t kApplication = 0x43554245;  // "CUBE"
constexpr std::int64_t kVersion = 1;

/// The number is checked too, so that a chunk cannot pass for another.
std::string checksum(std::uint64_t chunk, const std::string& bytes) {
  return digest_of(std::to_string(chunk) + " " + bytes);
}

}  // namespace

InputError damaged_table(const std::string& source) {
  return {{source},
          "it is damaged or is no table",
          "make a new one with cubes-table solve --table FILE"};
}

TableFile::TableFile(const std::string& path) : path_(path), database_(path) {
  const auto pragma = [&](const std::string& name) {
    return std::stoll(database_.run("PRAGMA " + name).at(0).at(0));
  };
  is_new_ = pragma("page_count") == 0;
  if (is_new_) return;
  if (pragma("application_id") != kApplication) throw damaged_table(path);
  if (const auto version = pragma("user_version"); version != kVersion) {
    throw InputError({path}, "the table has version " + std::to_string(version),
                     "use a newer cubes-table, or make a new one with cubes-table solve");
  }
}

void TableFile::begin(const Header& header) {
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

Header TableFile::header() { return {fact("header"), path_}; }

Distribution TableFile::distribution() { return Distribution::parse(fact("distribution")); }

Piece TableFile::load(std::uint64_t chunk, std::uint64_t size) {
  const auto rows = database_.run("SELECT checksum, optima FROM chunks WHERE id = ?",
                                  {static_cast<std::int64_t>(chunk)});
  if (rows.empty()) return {chunk, std::vector<Optimum>(size)};
  Piece piece{chunk, decode(rows[0][1])};
  if (rows[0][0] != checksum(chunk, rows[0][1]) || piece.optima.size() != size) {
    throw damaged_table(path_);
  }
  return piece;
}

bool TableFile::is_finished(std::uint64_t chunk) {
  return !database_
              .run("SELECT 1 FROM chunks WHERE id = ? AND unsolved = 0",
                   {static_cast<std::int64_t>(chunk)})
              .empty();
}

void TableFile::save(const Piece& piece) {
  const std::string bytes = encode(piece.optima);
  const std::int64_t unsolved = std::count(piece.optima.begin(), piece.optima.end(), Optimum());
  database_.run("BEGIN IMMEDIATE");
  database_.run("REPLACE INTO chunks VALUES (?, ?, ?, ?)",
                {static_cast<std::int64_t>(piece.chunk), unsolved, checksum(piece.chunk, bytes),
                 Database::Blob{bytes}});
  set_fact("distribution", (distribution() += piece.added).text());
  database_.run("COMMIT");
}

std::string TableFile::fact(const std::string& name) {
  if (is_new_) throw damaged_table(path_);
  const auto rows = database_.run("SELECT checksum, text FROM facts WHERE name = ?", {name});
  if (rows.size() != 1 || rows[0][0] != digest_of(rows[0][1])) throw damaged_table(path_);
  return rows[0][1];
}

void TableFile::set_fact(const std::string& name, const std::string& text) {
  database_.run("REPLACE INTO facts VALUES (?, ?, ?)", {name, digest_of(text), text});
}

}  // namespace cubes
