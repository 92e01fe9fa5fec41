#include "common/setup/own_rules.h"

namespace cubes {

Settings with_own_rules(Settings settings, const JsonObject& question) {
  question.read("game", settings.game);
  question.read("lexicon", settings.lexicon);
  question.read("min_word", settings.min_word);
  // Like their options, these can only be switched on.
  for (auto [key, flag] :
       {std::pair("use_all", &settings.use_all), std::pair("no_repeats", &settings.no_repeats),
        std::pair("family_safe", &settings.family_safe)}) {
    *flag |= question.has(key) && question.get<bool>(key);
  }
  question.read("fit", settings.fit);
  for (auto [key, words] : {std::pair("ban", &settings.ban), std::pair("allow", &settings.allow),
                            std::pair("require", &settings.require)}) {
    if (question.has(key)) merge_into(*words, question.get<std::vector<std::string>>(key));
  }
  if (question.has("lexicon")) {  // it takes the place of the files too
    settings.words = settings.column = settings.rating_column = "";
    settings.header = false;
    settings.more_words.clear();
    settings.min_rating.reset();
  }
  return settings;
}

Json own_rules_of(const Json& object) {
  Json rules = Json::object();
  for (const char* key : {"game", "lexicon", "min_word", "use_all", "no_repeats", "family_safe",
                          "fit", "ban", "allow", "require"}) {
    if (object.contains(key)) rules[key] = object[key];
  }
  return rules;
}

std::shared_ptr<const Setup> SetupCache::setup_for(const JsonObject& question) try {
  constexpr std::size_t kMostKept = 8;  // one with allowed words has a list of its own
  const Json rules = own_rules_of(question.json);
  if (rules.empty()) return usual_;
  const std::string key = one_line(rules);
  const std::scoped_lock lock(mutex_);
  if (by_rules_.contains(key)) return by_rules_[key];
  if (by_rules_.size() == kMostKept) by_rules_.erase(by_rules_.begin());
  const Settings settings = with_own_rules(usual_->settings, question);
  return by_rules_[key] = std::make_shared<const Setup>(usual_->with(settings));
} catch (const InputError& error) {
  throw InputError(error.at(question.place));
}

}  // namespace cubes
