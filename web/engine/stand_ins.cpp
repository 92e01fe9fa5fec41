// Stands in for what the page's engine is built without.
#include "solve/solve.h"

/// The page lets the browser decode, and hands over UTF-8.
cubes::Decoder cubes::make_decoder(const Encoding& /*encoding*/) {
  return [](std::string_view bytes) { return std::string(bytes); };
}

/// A question in JSON is always about a hand.
cubes::Answer cubes::solve_game(const Question& /*question*/, const Setup& /*setup*/) {
  throw std::logic_error("the page has no threads for a whole game");
}
