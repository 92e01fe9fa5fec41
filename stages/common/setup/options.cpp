#include "common/setup/options.h"

#include "common/setup/disk.h"
#include "common/text/cells.h"

namespace cubes {

void SetupOptions::add_dice(const Options& options) {
  const Options game = options.under("The game");
  game.text("--game", "NAME", settings_.game,
            "crossword-cubes (the default), crossword-cubes-blanks, qless or bananagrams");
  game.text("--cubes", "FILE", settings_.cubes, "Other dice, one a line; 16 at most");
  game.text("--scores", "FILE", settings_.scores,
            "Other letter values; their letters are the alphabet");
  options.under("Files").text("--encoding", "NAME", settings_.encoding,
                              "Of files that are not UTF-8, such as windows-1252");
}

void SetupOptions::add_words(const Options& options) {
  const Options words = options.under("Words");
  const Option lexicon =
      words.text("--lexicon", "NAME", settings_.lexicon,
                 "A built-in list: large (the default), common or international");
  words
      .texts("--words", "FILE", settings_.more_words,
             "Another list, as text or compiled; repeat for more")
      .excludes(lexicon);
  words.text("--column", "NAME|N", settings_.column, "The list's column of words, counted from 1");
  words.flag("--header", settings_.header, "The list's first row is a heading, whatever it holds");
  words.text("--min-rating", "N", min_rating_, "Only entries rated N or more, as in WORD;50");
  words.text("--rating-column", "NAME|N", settings_.rating_column,
             "The list's column of ratings, if it has several numbers");
  words.texts("--allow", "WORD", settings_.allow, "Add a word, or several with commas between");
  words.texts("--allow-file", "FILE", settings_.allow_files, "Add the words in a file");
  words.flag("--family-safe", settings_.family_safe, "Leave out English slurs and obscenities");
}

void SetupOptions::add_rules(const Options& options) {
  const Options rules = options.under("Rules");
  rules.number("--min-word", "N", min_word_, 2, kMaxDice, "The shortest word (2; 3 in qless)");
  rules.flag("--use-all", settings_.use_all, "Every tile must be placed");
  rules.flag("--no-repeats", settings_.no_repeats, "No word may stand twice in a grid");
  rules.texts("--ban", "WORD", settings_.ban, "Leave out a word, or several with commas between");
  rules.texts("--ban-file", "FILE", settings_.ban_files, "Leave out the words in a file");
  rules.flag("--fold-accents", settings_.fold_accents, "Read é as e where the alphabet has no é");
}

void SetupOptions::add_limits(const Options& options) {
  const Options limits = options.under("Limits on the grid");
  limits.texts("--require", "WORD", settings_.require,
               "Only grids that hold this word; repeatable");
  limits.text("--fit", "RxC", settings_.fit,
              "Only grids that fit R rows and C columns, either way");
}

Setup SetupOptions::load_game() const {
  Settings settings = settings_;
  settings.min_word = min_word_;
  if (min_rating_) {
    settings.min_rating = number_in(*min_rating_);
    if (!settings.min_rating || (holds(*min_rating_, ',') && may_group_thousands(*min_rating_))) {
      throw InputError("not_a_number", {"--min-rating"},
                       quote(*min_rating_) + " is not a plain number",
                       "give one such as 50 or 3.5");
    }
  }
  return set_up_game(settings, std::make_shared<SourceCache>(disk_sources(share_folder())),
                     log_note);
}

}  // namespace cubes
