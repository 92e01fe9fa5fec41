// Comparing stored terms with those in use.
#include <array>

#include "common/setup/terms.h"
#include "common/text/unicode.h"

namespace cubes {
namespace {

/// A term as texts, in no particular order.
using Items = std::vector<std::string>;

std::string text_of(const Json& json) {
  return json.is_string() ? json.get<std::string>() : one_line(json);
}

/// An array's items, an object's members other than the blank, or a single value.
Items items_of(const Json& json) {
  Items items;
  for (const auto& item : json.items()) {
    if (item.key() == "*") continue;
    items.push_back((json.is_object() ? item.key() : "") + text_of(item.value()));
  }
  return items;
}

Items dice_of(const Json& json) {
  Items dice = items_of(json);
  for (std::string& die : dice) {
    std::u32string faces = characters_of(die);
    absl::c_sort(faces);
    die = one_line(std::vector<int>(faces.begin(), faces.end()));
  }
  return dice;
}

Items sides_of(const Json& box) {
  const std::string text = text_of(box);
  const std::size_t cross = text.find('x');
  return {text.substr(0, cross), text.substr(cross + 1)};
}

Items flag_of(const Json& flag) { return flag == true ? Items{"true"} : Items{}; }

struct Term {
  const char* path;
  const char* what;  // null: the term's name and both values are shown
  const char* options;
  bool written_only_if_used = false;
  Items (*items)(const Json&) = items_of;
};

// The allowed words, the column and the rating all show in the digest of the list.
constexpr std::array kTerms{
    Term{"/inputs/values", "other letters or letter values", "--game and --scores"},
    Term{"/inputs/dice", "other dice", "--game and --cubes", false, dice_of},
    Term{"/inputs/word_list/digest", "another word list",
         "--lexicon, --words, --allow, --column and --min-rating"},
    Term{"/rules/min_word", nullptr, "--min-word"},
    Term{"/rules/use_all", nullptr, "--use-all"},
    Term{"/rules/no_repeats", nullptr, "--no-repeats"},
    Term{"/rules/banned", "other banned words", "--ban"},
    Term{"/rules/family_safe", nullptr, "--family-safe", true, flag_of},
    Term{"/rules/required", "other required words", "--require", true},
    Term{"/rules/fit", nullptr, "--fit", true, sides_of}};

/// Null if it is absent.
Json find(const Json& terms, const char* path) {
  const Json::json_pointer pointer(path);
  return terms.contains(pointer) ? terms.at(pointer) : Json();
}

bool same(const Term& term, const Json& a, const Json& b) {
  Items ours = term.items(a);
  Items theirs = term.items(b);
  absl::c_sort(ours);
  absl::c_sort(theirs);
  return ours == theirs;
}

std::string described(const Term& term, const Json& stored, const Json& in_use) {
  const auto both = [&](const char* path) {
    const auto shown = [&](const Json& terms) {
      const Json value = find(terms, path);
      return value.is_null() ? "unset" : quote(text_of(value));
    };
    return shown(stored) + ", not " + shown(in_use);
  };
  const std::string path = term.path;
  if (term.what == nullptr) return path.substr(path.rfind('/') + 1) + " " + both(term.path);
  constexpr const char* kName = "/inputs/word_list/name";
  const bool renamed = path.ends_with("digest") && find(stored, kName).is_string() &&
                       find(stored, kName) != find(in_use, kName);
  return term.what + (renamed ? ": " + both(kName) : "");
}

}  // namespace

std::vector<Difference> differences(const Json& stored, const Json& in_use) {
  std::vector<Difference> found;
  for (const Term& term : kTerms) {
    const Json theirs = find(stored, term.path);
    const bool stated =
        !theirs.is_null() || (term.written_only_if_used && stored.contains("rules"));
    if (stated && !same(term, theirs, find(in_use, term.path))) {
      found.push_back({described(term, stored, in_use), term.options});
    }
  }
  const Json theirs = find(stored, "/inputs/word_list/family_safe_digest");
  const Json ours = find(in_use, "/inputs/word_list/family_safe_digest");
  if (!theirs.is_null() && !ours.is_null() && theirs != ours) {
    found.push_back({"another version's list of words that are not family-safe", "--family-safe"});
  }
  return found;
}

}  // namespace cubes
