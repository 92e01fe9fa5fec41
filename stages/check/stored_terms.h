// The terms that a results file names, beside those that the user gave.
#pragma once

#include "check/json_file.h"
#include "check/tally.h"
#include "setup/setup.h"

namespace cubes {

/// The set-up to judge the file by: its rules hold as well as the user's, and each of the user's
/// that it was not made with is noted in the tally. Throws InputError if it was made with another
/// word list, other values or other dice, since every fault might then be a false one. Those are
/// not taken from the file, which would let it vouch for itself.
Setup under_terms_of(const JsonFile& file, Setup given, Tally& tally);

}  // namespace cubes
