// The jobs with one answer, which may also go to files: the maximum, the top rolls and one roll.
#include <filesystem>
#include <fstream>
#include <sstream>

#include "check/verdict_output.h"
#include "common/setup/terms.h"
#include "rolls/odds.h"
#include "solve/cli/session.h"
#include "solve/cli/text.h"

namespace cubes {
namespace {

class OneAnswer {
 public:
  explicit OneAnswer(Session& session) : session_(session) {
    if (const auto& folder = session.arguments.out) {
      files_.push_back({std::filesystem::path(*folder) / "best.json", Form::kStoredJson});
      files_.push_back({std::filesystem::path(*folder) / "best.txt", Form::kText});
    }
    if (session.arguments.svg) files_.push_back({*session.arguments.svg, Form::kSvg});
  }

  Status run() {
    const bool json = session_.program.json();
    const Form printed = json ? Form::kFullJson : Form::kText;
    // Text has this note and the next in its body, where they are read.
    const auto note = session_.arguments.roll ? note_on(question_.hand, setup_.game) : std::nullopt;
    if (note && json) log_warning(*note);
    session_.load([&] { write(printed, print); });
    for (const File& file : files_) check_writable(file.path);

    if (session_.ranking) question_.rolls = std::min(question_.rolls, session_.ranking->size());
    const double start = session_.stopper.seconds();
    answer_ = session_.solve(question_);
    seconds_ = session_.stopper.seconds() - start;
    other_throws_ = compare_with_sample(question_, answer_, setup_);
    if (question_.scope == Scope::kTop && !answer_.proved && json) log_info(kMaximumNeedsNoTop);

    // Files go first, since a reader that closes the pipe ends the process. A file that cannot be
    // written is reported last, so that it loses no answer.
    std::exception_ptr failure;
    try {
      save();
    } catch (const InputError&) {
      failure = std::current_exception();
    }
    write(printed, print);
    for (const File& file : files_) {
      if (is_standard_output(file.path)) write(file.form, print);
    }
    if (failure) std::rethrow_exception(failure);
    if (answer_.stopped || was_cut_) return Status::kStopped;
    const bool illegal =
        question_.own_grid && !judge(setup_, *question_.own_grid, question_.hand).legal();
    return illegal ? Status::kFault : Status::kDone;
  }

 private:
  /// Stored JSON has no timings or work counts, so that it is the same on every run.
  enum class Form : std::uint8_t { kText, kStoredJson, kFullJson, kSvg };

  struct File {
    std::string path;
    Form form;
  };

  void write(Form form, const Sink& sink) {
    Output output(sink, question_.should_stop);
    if (form == Form::kText) {
      write_text(question_, answer_, setup_, other_throws_, output);
    } else if (form == Form::kSvg) {
      output.add(svg());
    } else {
      JsonWriter json(output, true);
      json.add(head());
      json.add_answer(question_, answer_, setup_);
      if (!other_throws_.is_null()) json.add({{"other_throws", other_throws_}});
      json.add(terms_json(setup_));
      if (form == Form::kFullJson) json.add({{"search_seconds", seconds_}, {"work", work()}});
      json.close();
    }
    output.flush();
    was_cut_ |= output.was_cut();
  }

  Json head() const {
    Json head{{"format", kResultsFormat},
              {"scope", std::array{"roll", "game", "top"}.at(static_cast<int>(question_.scope))}};
    if (question_.scope == Scope::kTop) head["top"] = question_.rolls;
    return head;
  }

  Json work() const {
    Json work{{"nodes", answer_.nodes}};
    if (question_.scope != Scope::kGame) return work;
    work["merged_letters"] = spelled(answer_.merged_letters, setup_.game.alphabet);
    work["rounds"] = Json::array();
    for (const auto& [target, strategy, families, searched, survivors] : answer_.rounds) {
      work["rounds"].push_back({{"target", target},
                                {"strategy", strategy},
                                {"families", families},
                                {"searched", searched},
                                {"survivors", survivors}});
    }
    return work;
  }

  /// Draws the first grid that the text shows.
  std::string svg() const {
    Grid grid = answer_.shown_grid();
    if (!answer_.partial.empty()) grid = answer_.partial;
    if (!answer_.rearranged.empty()) grid = answer_.rearranged;
    const Hand& hand = answer_.plays.empty() ? question_.hand : answer_.plays[answer_.shown].roll;
    return verdict_svg(judge(setup_, grid, hand), setup_);
  }

  /// Whether `--out` holds a finished proof for the same question, under the same terms.
  bool has_proved_answer() const {
    const std::string& path = files_.front().path;
    if (!is_file(path)) return false;
    const auto is_no_grid = [](int depth, Json::parse_event_t event, const Json& key) {
      return depth != 1 || event != Json::parse_event_t::key || key != "grids";
    };
    Json stored =
        try_json((std::ostringstream() << std::ifstream(path).rdbuf()).view(), is_no_grid);
    Json asked = head();
    if (question_.scope == Scope::kRoll) asked.update(roll_json(question_, setup_.game.alphabet));
    const auto is_same = [&](const char* member) { return stored[member] == asked[member]; };
    return stored.contains("inputs") && stored["proved"] == true && stored["stopped"] == false &&
           absl::c_all_of(std::array{"scope", "top", "roll", "keep"}, is_same) &&
           differences(stored, terms_json(setup_)).empty();
  }

  /// What a signal has left unfinished replaces no earlier file, and nothing unproved replaces a
  /// proof.
  void save() {
    struct Interrupted : std::exception {};
    const bool keeps_proof =
        session_.arguments.out && (answer_.stopped || !answer_.proved) && has_proved_answer();
    if (keeps_proof)
      log_warning("the earlier files are left as they were, since they hold the proved answer");
    bool any_earlier = false;
    std::vector<FileToWrite> to_write;
    for (const File& file : files_) {
      const bool is_earlier = is_file(file.path);
      if (is_standard_output(file.path) || (keeps_proof && (is_earlier || file.form != Form::kSvg)))
        continue;
      any_earlier |= is_earlier;
      to_write.push_back({file.path, [&](const Sink& sink) {
                            write(file.form, sink);
                            if ((answer_.stopped || was_cut_) && any_earlier &&
                                Stopper::signalled())
                              throw Interrupted();
                          }});
    }
    try {
      write_files(to_write);
    } catch (const Interrupted&) {
      log_warning("the earlier files are left as they were, since the run was interrupted");
    }
  }

  Session& session_;
  const Setup& setup_ = session_.setup;
  std::vector<File> files_;
  Question question_ = session_.question();
  Answer answer_ = without_a_search(question_, setup_.game);
  Json other_throws_;
  double seconds_ = 0;
  bool was_cut_ = false;  ///< A stop cut a list of grids short.
};

}  // namespace

Status run_one_answer(Session& session) { return OneAnswer(session).run(); }

}  // namespace cubes
