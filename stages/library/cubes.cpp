#include "cubes/cubes.h"

#include <dlfcn.h>

#include <filesystem>

#include "check/judge.h"
#include "common/files/files.h"
#include "common/input/games.h"
#include "common/input/typed.h"
#include "common/input/values.h"
#include "common/text/rows.h"
#include "dict/dictionary.h"
#include "solve/search/roll_solver.h"

namespace cubes {
inline namespace v1 {
namespace {

namespace fs = std::filesystem;

void keep_quiet(const std::string& /*message*/) {}

fs::path find_share_folder() {
  Dl_info library{};
  if (dladdr(reinterpret_cast<void*>(&find_share_folder), &library) == 0) return {};
  std::error_code ignored;
  return fs::canonical(library.dli_fname, ignored).parent_path().parent_path() / "share/cubes";
}

// Found on loading: the library's path may be relative, and the program may change its folder.
const fs::path kShareFolder = find_share_folder();

Game game_of(const Settings& settings) {
  Game game = make_game(settings.game);
  game.dice.clear();  // any letters are a roll
  if (!settings.scores.empty()) {
    const auto [alphabet, values] = read_values(read_file(settings.scores, kMaxSmallFileBytes).view,
                                                source_name(settings.scores), keep_quiet);
    game.alphabet = alphabet;
    game.values = values;
  }
  Rules& rules = game.rules;
  rules.min_word = settings.min_word.value_or(rules.min_word);
  if (rules.min_word < 2 || rules.min_word > kMaxDice) {
    throw InputError({"min_word"}, "it is out of range",
                     "give a number from 2 to " + std::to_string(kMaxDice));
  }
  rules.use_all = rules.use_all || settings.use_all;
  rules.no_repeats = settings.no_repeats;
  const Spelling spelling(game.alphabet, settings.fold_accents);
  for (const std::string& text : settings.ban) {
    for (const Word& word : parse_bans(text, spelling, {"ban"})) rules.banned.push_back(word);
  }
  std::sort(rules.banned.begin(), rules.banned.end());
  rules.banned.erase(std::unique(rules.banned.begin(), rules.banned.end()), rules.banned.end());
  return game;
}

std::string word_file(const Settings& settings) {
  if (!settings.words.empty()) return settings.words;
  if (settings.lexicon != "large" && settings.lexicon != "common") {
    throw InputError({"lexicon"}, "no built-in list is called " + quote(settings.lexicon),
                     "choose large or common, or name a file in `words`");
  }
  // The compiled lists hold only for the built-in games' alphabet.
  return kShareFolder / (settings.lexicon + (settings.scores.empty() ? ".bin" : ".txt"));
}

Trie load_words(const std::string& path, const Spelling& spelling) {
  return read_dictionary(read_file(path), source_name(path), spelling, keep_quiet).trie;
}

}  // namespace

struct Solver::Parts {
  explicit Parts(const Settings& settings)
      : game(game_of(settings)),
        spelling(game.alphabet, settings.fold_accents),
        trie(load_words(word_file(settings), spelling)),
        solver(game, trie) {}

  Game game;
  Spelling spelling;
  Trie trie;
  RollSolver solver;
};

Solver::Solver(const Settings& settings) : parts_(std::make_unique<Parts>(settings)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(std::string_view roll) {
  const Alphabet& alphabet = parts_->game.alphabet;
  const Roll tiles = parse_roll(roll, parts_->spelling, {"roll"});
  const Answer answer = parts_->solver.solve(tiles);
  const Grid grid = answer.plays.empty() ? Grid() : answer.plays.front().grid;
  const Verdict verdict = judge(
      parts_->game, [&](const Word& word) { return parts_->trie.contains(word); }, grid, tiles);
  Solution solution{answer.score, grid.text(alphabet), {}, alphabet.spell(verdict.unused)};
  for (const LaidWord& word : verdict.words) {
    solution.words.push_back(
        {word.text, word.score, word.row, word.column, word.direction == Direction::kAcross});
  }
  return solution;
}

}  // namespace v1
}  // namespace cubes
