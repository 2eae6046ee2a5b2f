// One description for everything that a script can call: the game's methods, the built-ins and script functions.
#pragma once

#include "core/base/text.h"
#include "core/base/value.h"
#include "core/catalogue/built_in.h"
#include "core/catalogue/type.h"

#include <optional>

namespace cantrip {

/// Text for designers. Either language stands in for the other where that is missing.
struct Help {
    std::string english;
    std::string chinese;

    const std::string& in(Language language) const {
        return (language == Language::Chinese && !chinese.empty()) || english.empty() ? chinese : english;
    }
    bool operator==(const Help&) const = default;
};

/// The index in `Catalogue::domains()`.
using DomainId = std::int32_t;
inline constexpr DomainId noDomain = -1;

/// Of a method, of a block or of a domain.
struct Parameter {
    std::string name;
    Type type;
    Help help;
    /// May be left out. A game method's optional parameter always has a `defaultValue`.
    bool optional = false;
    std::optional<Value> defaultValue;
    /// A last parameter that takes any number of arguments, or none.
    bool variadic = false;
    /// The table whose keys this parameter takes.
    std::string ref;
    /// For a block: what the method passes when it runs it.
    std::vector<Parameter> blockParameters;
};

struct MethodResult {
    Type type;
    Help help;
    std::optional<Value> example;
};

enum class Waits : std::uint8_t { Never, Maybe, Yes };
enum class Origin : std::uint8_t { Game, BuiltIn, Function };

struct Method {
    std::string name;
    std::vector<std::string> aliases;
    /// The finding path, split at `/`. Only the built-ins have one for each language.
    Help path;
    Help help;
    DomainId domain = noDomain;
    /// If not, the method takes anything, gives `any` and may wait.
    bool signatureKnown = true;
    std::vector<Parameter> parameters;
    std::optional<MethodResult> result;
    Waits waits = Waits::Never;
    bool usesVariables = false;
    /// Only a state machine's scripts may call it.
    bool usesMachine = false;
    /// What to use instead.
    std::optional<std::string> deprecated;

    Origin origin = Origin::Game;
    /// A game method's index in `Catalogue::methods()`.
    std::uint32_t index = 0;
    BuiltIn builtIn = BuiltIn::None;
    /// A built-in's example of use, which is a whole script.
    std::string sample;

    /// `Nothing` if it has no result.
    Type resultType() const {
        const Type undeclared = signatureKnown ? TypeKind::Nothing : TypeKind::Any;
        return result ? result->type : undeclared;
    }
};

} // namespace cantrip
