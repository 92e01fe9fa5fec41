// What a table is of, and how its rolls are numbered.
#pragma once

#include <cstdint>
#include <string>

#include "common/files/json.h"
#include "table/chunks.h"

namespace cubes {

class Header {
 public:
  /// `terms` are as terms_json gives them.
  Header(Json terms, const Chunks& chunks);
  /// Throws InputError unless the text is a header.
  Header(const std::string& text, const std::string& source);

  std::string text() const;
  const Json& terms() const { return json_; }
  /// Its letters, values and dice; the rules are in the terms only.
  const Game& game() const { return game_; }
  std::uint64_t rolls() const { return json_.at("rolls"); }
  Chunks chunks() const;

  /// Throws InputError if a roll could score otherwise under these terms.
  void require(const Json& terms, const std::string& source) const;

 private:
  Json json_;
  Game game_;
};

}  // namespace cubes
