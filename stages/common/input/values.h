// Files of letter values, whose letters are the alphabet.
#pragma once

#include <string>
#include <string_view>

#include "common/game/game.h"
#include "common/text/notify.h"

namespace cubes {

struct LetterValues {
  Alphabet alphabet;
  Values values{};
};

LetterValues read_values(std::string_view bytes, const std::string& source, const Notify& notify);

}  // namespace cubes
