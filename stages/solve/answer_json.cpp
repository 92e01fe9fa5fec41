#include "solve/answer_json.h"

#include "check/verdict_output.h"
#include "rolls/odds.h"

namespace cubes {
namespace {

/// The grid's verdict, with the members `more`.
std::string grid_json(const Play& play, const Question& question, const Setup& setup, Json more) {
  if (const auto at = question.kept_at(play.grid))
    more["kept_at"] = {{"row", at->row}, {"column", at->column}};
  return verdict_json(judge(setup, play.grid, play.roll), setup.game, more);
}

}  // namespace

Json roll_json(const Question& question, const Alphabet& alphabet) {
  Json json{{"roll", alphabet.spell(question.hand)}};
  if (question.keep.empty()) return json;
  // With the empty rows and columns that were typed before its tiles.
  const std::string margin(question.keep_offset.column, '.');
  std::string text = margin;
  for (int row = 0; row < question.keep_offset.row; ++row) {
    text += std::string(question.keep.columns(), '.') + "/" + margin;
  }
  for (const char character : question.keep.text(alphabet)) {
    text += character;
    if (character == '/') text += margin;
  }
  json["keep"] = text;
  return json;
}

void JsonWriter::add_answer(const Question& question, const Answer& answer, const Setup& setup) {
  const Game& game = setup.game;
  if (question.scope == Scope::kRoll) {
    add(roll_json(question, game.alphabet));
    if (const auto note = note_on(question.hand, game)) add({{"note", note}});
  }
  add({{"score", answer.score}, {"proved", answer.proved}, {"upper_bound", answer.upper_bound}});
  if (question.count) add({{"count", answer.count}});
  if (question.count && !answer.count) add({{"count_at_least", answer.count_at_least()}});
  add_grids(question, answer, setup);
  // Only after the grids is it known whether all were written.
  add({{"all_grids_listed", answer.all_grids_listed && !output_.was_cut()},
       {"stopped", answer.stopped || output_.was_cut()}});
  if (setup.has_words()) add_alternatives(question, answer, setup);
}

void JsonWriter::add_grids(const Question& question, const Answer& answer, const Setup& setup) {
  add_text("grids", "[");
  const std::string before_grid = space_.empty() ? "" : space_ + "  ";
  for (const Play& play : answer.plays) {
    if (output_.cuts_here()) break;
    output_.add((&play == answer.plays.data() ? "" : ",") + before_grid +
                grid_json(play, question, setup, Json::object()));
  }
  output_.add(answer.plays.empty() ? "]" : space_ + "]");
}

void JsonWriter::add_alternatives(const Question& question, const Answer& answer,
                                  const Setup& setup) {
  const Alphabet& alphabet = setup.game.alphabet;
  const auto add_grid = [&](const char* key, const Grid& grid, const Json& more) {
    add_text(key, grid_json({question.hand, grid}, question, setup, more));
  };
  if (const auto& afresh = answer.without_keep) {
    add({{"without_keep",
          {{"score", afresh->score},
           {"proved", afresh->proved},
           {"grid", afresh->shown_grid().text(alphabet)}}}});
  }
  if (!answer.partial.empty())
    add_grid("partial", answer.partial, {{"proved", answer.partial_proved}});
  if (!answer.rearranged.empty()) {
    add_grid("rearranged", answer.rearranged,
             {{"moved", alphabet.spell(question.moved_in(answer.rearranged))},
              {"proved", answer.rearranged_proved}});
  }
  if (!question.own_grid) return;
  const std::optional<int> own = judge(setup, *question.own_grid, question.hand).legal_score();
  add_grid(
      "own_grid", *question.own_grid,
      {{"shortfall", own && answer.proved && answer.score ? Json(*answer.score - *own) : Json()}});
}

Question JsonSolver::read(const JsonObject& object) {
  if (auto setup = setups_.setup_for(object); setup != setup_) {
    solver_.emplace(*setup);
    setup_ = std::move(setup);
  }
  return read_question(object, usual_, *setup_);
}

std::string JsonSolver::answer(const Question& question, const Json& first) {
  const Answer answer = solver_->solve(question);
  std::string text;
  Output output([&](std::string_view piece) { text += piece; }, question.should_stop);
  JsonWriter json(output, false);
  json.add(first);
  json.add_answer(question, answer, *setup_);
  json.close();
  output.flush();
  return text;
}

}  // namespace cubes
