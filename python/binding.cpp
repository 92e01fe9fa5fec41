// crossword_cubes._core: the public library, with its results as the classes of results.py.
#include <cubes/cubes.h>
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <atomic>
#include <chrono>
#include <future>

namespace cubes {
namespace {

namespace nb = nanobind;
using Query = Solver::Query;
using Results = std::vector<Solver::Result>;
using WithoutGil = nb::call_guard<nb::gil_scoped_release>;

/// Makes Python's objects. The members are given in the order in which results.py declares them.
class ToPython {
 public:
  /// A layout keeps the solver, to draw itself with.
  explicit ToPython(nb::object solver = nb::none()) : solver_(std::move(solver)) {}

  template <class Item>
  nb::object operator()(const std::vector<Item>& items) const {
    nb::list list;
    for (const Item& item : items) list.append((*this)(item));
    return list;
  }
  template <class Item>
  nb::object operator()(const std::optional<Item>& item) const {
    return item ? (*this)(*item) : nb::none();
  }
  template <class Plain>
  nb::object operator()(const Plain& plain) const {
    return nb::cast(plain);
  }

  nb::object operator()(const Message& m) const {
    return make("Message", m.code, m.source, m.line, m.cause, m.cure, m.text);
  }
  nb::object operator()(const Solver::Cell& c) const { return make("Cell", c.row, c.column); }
  nb::object operator()(const Solution::Word& w) const {
    return make("Word", w.text, w.score, w.row, w.column, w.across, w.rare);
  }
  nb::object operator()(const Solution& s) const {
    return make("Solution", s.score, s.grid, s.words, s.unused, s.proved, s.upper_bound);
  }
  nb::object operator()(const Solver::Layout& l) const {
    nb::object layout =
        make("Layout", l.roll, l.grid, l.words, l.unused, l.dice, l.kept_at, l.kept);
    layout.attr("_solver") = solver_;
    return layout;
  }
  nb::object operator()(const Solver::Alternatives& a) const {
    return make("Alternatives", a.without_keep, a.partial, a.partial_proved, a.rearranged,
                a.rearranged_proved);
  }
  nb::object operator()(const Solver::Result& r) const {
    return make("Result", r.roll, r.score, r.upper_bound, r.proved, r.stopped, r.all_grids_listed,
                r.count, r.count_at_least, r.grids, r.most_familiar, r.alternatives, r.rolls,
                r.settled, r.lower_bound);
  }
  nb::object operator()(const Solver::Fault& f) const {
    return make("Fault", f.code, f.place, f.cause, f.cure);
  }
  nb::object operator()(const Solver::Judgement& j) const {
    return make("Judgement", j.score, j.faults, j.fault_details, j.layout);
  }
  nb::object operator()(const Solver::Ruling& r) const {
    return make("Ruling", r.word, r.counts, r.rare, r.lists, r.code, r.cause, r.cure);
  }
  nb::object operator()(const Solver::Throw& t) const { return make("Throw", t.roll, t.faces); }

  template <class... Members>
  nb::object make(const char* type, const Members&... members) const {
    return classes_.attr(type)((*this)(members)...);
  }

 private:
  nb::module_ classes_ = nb::module_::import_("crossword_cubes.results");
  nb::object solver_;
};

/// A search on a thread of its own, so that Python's thread is free to notice Ctrl-C. It is
/// cancelled when nothing refers to it any more.
class Search {
 public:
  Search(const Solver& solver, Query query, std::function<Results(const Solver&, Query)> search)
      : solver_(nb::find(solver)) {
    query.should_stop = [this] { return cancelled_.load(); };
    results_ = std::async(std::launch::async, std::move(search), solver, std::move(query));
  }
  Search(const Search&) = delete;
  ~Search() { cancel(); }

  void cancel() {
    cancelled_ = true;
    const nb::gil_scoped_release release;
    if (results_.valid()) results_.wait();
  }
  bool ends_within(double seconds) const {
    return results_.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready;
  }
  nb::object results() { return ToPython(solver_)(results_.get()); }

 private:
  nb::object solver_;
  std::atomic<bool> cancelled_ = false;
  std::future<Results> results_;
};

/// Python's function for one of the library's searches, which takes these before its query.
template <class... Arguments>
auto started(auto search) {
  return [search](const Solver& solver, const Arguments&... arguments, const Query& query) {
    return new Search(solver, query, [=](const Solver& own, const Query& stoppable) {
      return Results{(own.*search)(arguments..., stoppable)};
    });
  };
}

void bind_settings(nb::module_& module) {
  nb::class_<Settings>(module, "Settings")
      .def(nb::init<>())
      .def_rw("game", &Settings::game)
      .def_rw("cubes", &Settings::cubes)
      .def_rw("scores", &Settings::scores)
      .def_rw("encoding", &Settings::encoding)
      .def_rw("lexicon", &Settings::lexicon)
      .def_rw("words", &Settings::words)
      .def_rw("more_words", &Settings::more_words)
      .def_rw("column", &Settings::column)
      .def_rw("header", &Settings::header)
      .def_rw("min_rating", &Settings::min_rating)
      .def_rw("rating_column", &Settings::rating_column)
      .def_rw("allow", &Settings::allow)
      .def_rw("allow_files", &Settings::allow_files)
      .def_rw("ban", &Settings::ban)
      .def_rw("ban_files", &Settings::ban_files)
      .def_rw("family_safe", &Settings::family_safe)
      .def_rw("fold_accents", &Settings::fold_accents)
      .def_rw("min_word", &Settings::min_word)
      .def_rw("use_all", &Settings::use_all)
      .def_rw("no_repeats", &Settings::no_repeats)
      .def_rw("require", &Settings::require)
      .def_rw("fit", &Settings::fit);
  nb::class_<Query>(module, "Query")
      .def(nb::init<>())
      .def_rw("max_grids", &Query::max_grids)
      .def_rw("count", &Query::count)
      .def_rw("time_limit", &Query::time_limit)
      .def_rw("threads", &Query::threads)
      .def_rw("keep", &Query::keep)
      .def_rw("familiar", &Query::familiar)
      .def_rw("alternatives", &Query::alternatives);
}

void bind_solver(nb::module_& module) {
  nb::class_<Search>(module, "Search")
      .def("cancel", &Search::cancel)
      .def("ends_within", &Search::ends_within, WithoutGil())
      .def("results", &Search::results);
  nb::class_<Solver>(module, "Solver")
      .def(nb::init<const Settings&>(), WithoutGil())
      .def("notes", [](const Solver& solver) { return ToPython()(solver.notes()); })
      .def("search", started<std::string>(&Solver::search))
      .def("search_many", started<std::vector<std::string>>(&Solver::search_many))
      .def("maximum", started<>(&Solver::maximum))
      .def("best", started<std::uint64_t>(&Solver::best))
      .def("worst", started<std::uint64_t>(&Solver::worst))
      .def("judge",
           [](const Solver& solver, std::string_view grid, std::string_view roll) {
             return ToPython(nb::find(solver))(solver.judge(grid, roll));
           })
      .def("look_up", [](const Solver& solver,
                         std::string_view word) { return ToPython()(solver.look_up(word)); })
      .def("throws",
           [](const Solver& solver, std::uint64_t count, std::uint64_t seed) {
             const auto throws = [&] {
               const nb::gil_scoped_release release;
               return solver.throws(count, seed);
             }();
             return ToPython()(throws);
           })
      .def("words", &Solver::words, WithoutGil())
      .def("chance", &Solver::chance, WithoutGil())
      .def("text", &Solver::text)
      .def("svg", &Solver::svg);
}

void raise_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    try {
      const nb::object raised = ToPython().make("Error", error.message());
      PyErr_SetObject(raised.type().ptr(), raised.ptr());
    } catch (nb::python_error& interruption) {  // Ctrl-C can come while Python makes the error
      interruption.restore();
    }
  }
}

}  // namespace
}  // namespace cubes

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param): the macro's own
  nanobind::set_leak_warnings(false);  // a solver that is still alive at exit is no fault
  nanobind::register_exception_translator(cubes::raise_error);
  cubes::bind_settings(module);
  cubes::bind_solver(module);
}
