// One request from the page, and the functions that answer each kind. src/engine/engine.ts has the
// types of what they take and give.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "common/game/error.h"
#include "common/game/grid.h"
#include "common/game/letters.h"
#include "common/setup/setup.h"

namespace cubes::engine {

using Value = nlohmann::ordered_json;

class Request {
 public:
  /// `bytes` holds what came with the request, and then what goes back with the answer.
  Request(const std::string& text, std::string& bytes);

  const Value& operator[](const char* key) const { return members_.at(key); }
  bool has(const char* key) const { return members_.contains(key); }
  std::string text(const char* key) const { return members_.at(key); }
  /// The member "roll".
  Hand hand() const;
  Grid grid(const char* key) const;

  const Settings& settings() const { return settings_; }
  /// The game without any word, not even a banned one, which is all that most requests need.
  const GameSetup& bare() const { return bare_; }
  const Alphabet& alphabet() const { return bare_.game.alphabet; }

  Bytes take_bytes();
  void give_bytes(std::string bytes) { bytes_ = std::move(bytes); }

 private:
  Value members_;
  Settings settings_;
  const GameSetup& bare_;
  std::string& bytes_;
};

/// The page has one list at a time, and hands over even a built-in one as a file. Of the built-in
/// lists as such, there is at most the common one.
Sources sources_with(const Bytes& list, const Bytes& common = {});

Value diagnostic_json(const Diagnostic& diagnostic);
Value tiles_json(const Grid& grid, const Alphabet& alphabet);

// Word lists, as files: lists.cpp.
Value is_compiled(Request& request);
Value compile_list(Request& request);
Value preview_list(Request& request);

// The list in use, and all that needs it: grids.cpp.
Value use_list(Request& request);
Value use_common_list(Request& request);
Value check_rules(Request& request);
Value judge_tiles(Request& request);
Value solve_hand(Request& request);

}  // namespace cubes::engine
