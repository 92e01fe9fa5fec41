// Rolls with a score and a grid each, as lines of TSV or as one JSON object: those of `--rolls`,
// and the best and the worst.
#include "check/dice_match.h"
#include "common/setup/terms.h"
#include "solve/cli/batch.h"
#include "solve/cli/text.h"
#include "solve/core/parallel.h"

namespace cubes {
namespace {

/// Prints the list as it comes. TSV has only rows.
class RollList {
 public:
  explicit RollList(const Session& session) : session_(session) {}

  void start() {
    if (!is_json_) return;
    const Arguments& given = session_.arguments;
    json_.add({{"format", kResultsFormat},
               {"scope", given.rolls  ? "rolls"
                         : given.best ? "best"
                                      : "worst"}});
    json_.add(terms_json(session_.setup));
    json_.add_text("rolls", "[\n");
    output_.flush();
  }

  /// Safe to call from any thread.
  std::string row(const Hand& hand, const Answer& answer) const {
    const Game& game = session_.setup.game;
    if (!is_json_) return tsv_row(hand, answer, game.alphabet);
    const Grid grid = answer.shown_grid();
    Json json{{"roll", game.alphabet.spell(hand)},
              {"score", answer.score},
              {"grid", grid.text(game.alphabet)},
              {"dice", dice_of_tiles(game.dice, hand, grid)}};
    if (answer.count) json["count"] = answer.count;
    if (!answer.proved) json["proved"] = false;
    if (!answer.proved && hand.is_big()) json["upper_bound"] = answer.upper_bound;
    return one_line(json) + "\n";
  }

  /// In JSON the comma leads, so that each line is whole as soon as its roll is solved.
  void add(std::string_view row) {
    if (is_json_) print(std::exchange(before_row_, "   ,"));
    print(row);
  }

  void end(const Json& members) {
    if (!is_json_) return;
    print("  ]");
    json_.add(members);
    json_.close();
    output_.flush();
  }

 private:
  const Session& session_;
  const bool is_json_ = session_.program.json();
  Output output_{print, {}};
  JsonWriter json_{output_, true};
  const char* before_row_ = "    ";
};

void print_extremes(const Session& session, const Answer& found) {
  RollList list(session);
  list.start();
  for (const Answer& answer : found.rolls) list.add(list.row(answer.hand, answer));
  Json last{{"stopped", found.stopped}, {"proved", found.proved}, {"settled", found.settled}};
  if (found.upper_bound) last["upper_bound"] = found.upper_bound;
  if (found.lower_bound) last["lower_bound"] = found.lower_bound;
  list.end(last);
}

std::string what_is_proved(const Answer& stopped) {
  if (stopped.proved)
    return "stopped early; the list is proved, but a whole run may show other grids";
  std::string text = "stopped early; ";
  text += stopped.settled == 0
              ? "no roll's place is proved"
              : "places and scores are proved for the first " + counted(stopped.settled, "roll");
  const std::string others = stopped.settled == 0 ? "; none scores " : "; no other scores ";
  if (stopped.upper_bound) text += others + "above " + std::to_string(*stopped.upper_bound);
  if (stopped.lower_bound) text += others + "below " + std::to_string(*stopped.lower_bound);
  return text;
}

}  // namespace

Status run_extremes(Session& session) {
  const Question question = session.question();
  session.load([&] { print_extremes(session, without_a_search(question, session.setup.game)); });
  log_info("word list: " + session.setup.dictionary.name);
  const Answer found = session.solve(question);
  print_extremes(session, found);
  if (!found.stopped) return Status::kDone;
  flush_output();
  log_warning(what_is_proved(found));
  return Status::kStopped;
}

/// A bad line ends the run.
Status run_roll_list(Session& session) {
  RollList list(session);
  std::optional<Batch> batch;
  const auto give_up = [&] {
    list.start();
    list.end({{"stopped", true}});
  };
  session.load(give_up, [&] { batch.emplace(session); });
  Workers<QuestionSolver> solvers(std::cref(session.setup));
  const auto reply = [&](BatchLine& line) {
    if (line.error) return;
    Question question = read_question(session.query, line.text, {}, session.setup,
                                      [&](const std::string& /*member*/) { return line.place; });
    question.check_all_listed = false;
    line.text = list.row(question.hand, solvers.local().solve(question));
  };
  list.start();
  try {
    const Status status = batch->run(reply, [&](std::string_view row) { list.add(row); });
    list.end({{"stopped", status == Status::kStopped}});
    return status;
  } catch (const std::exception& error) {
    Json last = error_json(error);
    last["stopped"] = true;
    list.end(last);
    throw;
  }
}

}  // namespace cubes
