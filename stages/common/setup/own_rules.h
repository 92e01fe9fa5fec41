// The settings that a question in JSON may choose for itself. None of them names a file, since a
// server may pass on what its users send.
#pragma once

#include "common/files/json.h"
#include "common/setup/setup.h"

namespace cubes {

/// Those of the object's members that are such settings; docs/commands.md lists them.
Json own_rules_of(const Json& object);

/// The settings with those in their place, or for lists of words, added. Throws InputError for a
/// member of the wrong type.
Settings with_own_rules(Settings settings, const JsonObject& question);

/// Gives each question its set-up, and keeps the last few. Threads may share it.
class SetupCache {
 public:
  explicit SetupCache(const Setup& usual) : usual_(std::make_shared<const Setup>(usual)) {}

  /// The usual one, with the question's own rules. Throws InputError at the question's place.
  std::shared_ptr<const Setup> setup_for(const JsonObject& question);

 private:
  std::shared_ptr<const Setup> usual_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Setup>> by_rules_;
};

}  // namespace cubes
