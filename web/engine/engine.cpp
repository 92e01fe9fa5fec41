// Hands each request to its function. Those that need no word list are here.
#include "engine.h"

#include <algorithm>
#include <map>
#include <new>
#include <utility>
#include <vector>

#include "check/dice_match.h"
#include "common/input/typed.h"
#include "common/setup/terms.h"
#include "request.h"
#include "rolls/random_throws.h"

namespace cubes {
namespace engine {
namespace {

/// With `?` for a blank, as everywhere on the page.
std::string hand_text(const Hand& hand, const Alphabet& alphabet) {
  std::string text = alphabet.spell(hand);
  std::replace(text.begin(), text.end(), '*', '?');
  return text;
}

Value describe_game(Request& request) {
  const Game& game = request.bare().game;
  Value values = Value::object();
  for (int letter = 1; letter <= game.alphabet.size(); ++letter) {
    values[game.alphabet[letter].lower] = game.values[letter];
  }
  return {{"values", values},
          {"dice", game.bag.empty() ? std::ssize(game.dice) : kOpeningHand},
          {"bag", !game.bag.empty()},
          {"scored", game.scored()},
          {"minWord", game.rules.min_word},
          {"useAll", game.rules.use_all}};
}

Value read_words(Request& request) {
  const WordList typed = parse_words(request.text("text"), request.bare().spelling, {});
  Value words = typed.long_words;
  for (const Word& word : typed.words) words.push_back(request.alphabet().spell(word));
  return words;
}

/// The allowed words that a ban or family-safe keeps out.
Value banned_though_allowed(Request& request) {
  const GameSetup setup = set_up_game(request.settings(), sources_with({}));
  Value words = Value::array();
  for (const std::string& typed : request.settings().allow) {
    if (setup.game.rules.bans(parse_word(typed, setup.spelling, {}))) words.push_back(typed);
  }
  return words;
}

Value throw_dice(Request& request) {
  const Game& game = request.bare().game;
  const std::uint64_t seed = request["seed"];
  return hand_text(game.bag.empty() ? Hand(random_throw(game.dice, seed, 0))
                                    : random_hand(game.bag, kOpeningHand, seed, 0),
                   game.alphabet);
}

Value read_roll(Request& request) {
  const Game& game = request.bare().game;
  const Hand hand = request.hand();
  const bool in_bag = std::includes(game.bag.begin(), game.bag.end(), hand.begin(), hand.end());
  return {{"letters", hand_text(hand, game.alphabet)},
          {"whole", game.bag.empty() ? can_show(game.dice, hand) : in_bag},
          {"big", hand.is_big()}};
}

Value read_grid(Request& request) {
  const Grid grid = parse_grid(request.text("grid"), request.bare().spelling, {}, request.hand());
  return tiles_json(grid, request.alphabet());
}

Value write_grid(Request& request) { return request.grid("tiles").text(request.alphabet()); }

Value same_terms(Request& request) {
  return differences(request["stored"], request["terms"]).empty();
}

Value answer(Request& request) {
  static const std::map<std::string, Value (*)(Request&)> kAnswers{
      {"game", describe_game},     {"words", read_words},     {"barred", banned_though_allowed},
      {"throw", throw_dice},       {"roll", read_roll},       {"read", read_grid},
      {"write", write_grid},       {"same", same_terms},      {"compiled", is_compiled},
      {"compile", compile_list},   {"preview", preview_list}, {"use", use_list},
      {"common", use_common_list}, {"check", check_rules},    {"judge", judge_tiles},
      {"solve", solve_hand}};
  return kAnswers.at(request.text("do"))(request);
}

}  // namespace
}  // namespace engine

Reply answer_request(const std::string& request, std::string bytes) {
  engine::Value reply;
  try {
    engine::Request parsed(request, bytes);
    reply["value"] = engine::answer(parsed);
  } catch (const InputError& error) {
    reply = {{"refusal", engine::diagnostic_json(error.diagnostic())}};
  } catch (const std::bad_alloc&) {
    reply = {{"failure", "the browser ran out of memory"}};
  } catch (const std::exception& error) {
    reply = {{"failure", error.what()}};
  }
  return {reply.dump(-1, ' ', false, engine::Value::error_handler_t::replace), std::move(bytes)};
}

}  // namespace cubes
