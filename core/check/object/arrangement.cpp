#include "core/check/object/arrangement.h"

#include "core/check/type_rules.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

/// Best first. Every argument gets its chance at one before any gets the next.
enum class Match : std::uint8_t { Exact, Converted, Anything, Wrapped, Never };

bool isOpen(const WrittenArgument& argument) {
    return argument.word.empty() && (argument.type.is(TypeKind::Any) || argument.type.is(TypeKind::Unknown));
}

class Arranger {
public:
    Arranger(std::span<const WrittenArgument> arguments, std::span<const Parameter> parameters, ArrangingRules rules,
             const Catalogue& catalogue)
        : arguments_(arguments), parameters_(parameters), rules_(rules), catalogue_(catalogue) {}

    Arrangement best() {
        for (std::size_t first = 0; rules_.prefersPosition && first <= (rules_.firstIsOwnObject ? 1 : 0); ++first) {
            if (placeInOrder(first); isWhole()) {
                return found_;
            }
        }
        placeByType(0);
        if (!isWhole() && rules_.firstIsOwnObject) {
            // In `Follow{B}`, B is not the one that follows.
            const Arrangement plain = found_;
            placeByType(1);
            return isWhole() ? found_ : plain;
        }
        return found_;
    }

private:
    Match matchOf(const WrittenArgument& argument, Type wanted) const {
        using enum TypeKind;
        if (wanted.is(Enum) && std::ranges::contains(catalogue_.type(wanted.id).values, argument.word)) {
            return Match::Exact;
        }
        if (argument.isLoose) {
            return wanted.is(String) ? Match::Converted : Match::Never;
        }
        const Type given = argument.type;
        if (wanted.is(Any)) {
            return given.is(Nothing) ? Match::Never : Match::Anything;
        }
        const Fit fits = fitOf(given, wanted, catalogue_);
        if (fits == Fit::Exact && !given.is(Null)) {
            return Match::Exact;
        }
        if (fits != Fit::Never || (given.is(String) && wanted.is(Enum)) || (given.is(Bool) && wanted.is(Func)) ||
            (given.is(Nothing) && wanted.is(Action))) {
            return Match::Converted;
        }
        return wanted.isBlock() ? Match::Wrapped : Match::Never;
    }

    bool isNeeded(std::size_t parameter) const {
        return !parameters_[parameter].optional && !parameters_[parameter].variadic && !taken_[parameter] &&
               (parameter > 0 || !rules_.firstIsOwnObject);
    }

    std::size_t neededCount() const {
        std::size_t count = 0;
        for (std::size_t parameter = 0; parameter < parameters_.size(); ++parameter) {
            count += isNeeded(parameter) ? 1 : 0;
        }
        return count;
    }

    bool isWhole() const {
        return neededCount() == 0 && !std::ranges::contains(found_.places, std::optional<std::size_t>());
    }

    void begin(std::size_t first) {
        found_.places.assign(arguments_.size(), std::nullopt);
        taken_.assign(parameters_.size(), false);
        std::fill_n(taken_.begin(), first, true);
    }

    void place(std::size_t argument, std::size_t parameter) {
        found_.places[argument] = parameter;
        taken_[parameter] = !parameters_[parameter].variadic;
    }

    void placeInOrder(std::size_t first) {
        begin(first);
        for (std::size_t argument = 0; argument < arguments_.size() && !parameters_.empty(); ++argument) {
            const std::size_t parameter = std::min(first + argument, parameters_.size() - 1);
            if (!taken_[parameter] && matchOf(arguments_[argument], parameters_[parameter].type) != Match::Never) {
                place(argument, parameter);
            }
        }
    }

    void placeByType(std::size_t first) {
        begin(first);
        for (const Match match : {Match::Exact, Match::Converted, Match::Anything, Match::Wrapped}) {
            if (match == Match::Anything) {
                placeOpenOnes(false);
            }
            for (std::size_t argument = 0; argument < arguments_.size(); ++argument) {
                const bool waits = isOpen(arguments_[argument]) && match != Match::Anything;
                for (std::size_t at = 0; at < parameters_.size() && !found_.places[argument] && !waits; ++at) {
                    if (!taken_[at] && matchOf(arguments_[argument], parameters_[at].type) == match) {
                        place(argument, at);
                    }
                }
            }
        }
        placeOpenOnes(true);
        keepAlikeInOrder();
    }

    /// An argument whose type is not known until it runs goes after the one before it, or else where there is room.
    /// Until `atLast`, it takes only what must be filled, and leaves a parameter of any type to its turn.
    void placeOpenOnes(bool atLast) {
        auto left = static_cast<std::size_t>(std::ranges::count_if(arguments_, isOpen));
        for (std::size_t argument = 0, next = 0; argument < arguments_.size(); ++argument) {
            if (isOpen(arguments_[argument]) && !found_.places[argument]) {
                const bool sparesOwnObject = rules_.firstIsOwnObject && (argument > 0 || left <= neededCount());
                for (std::size_t step = 0; step < parameters_.size() && !found_.places[argument]; ++step) {
                    const std::size_t at = (next + step) % parameters_.size();
                    const bool wanted = at == 0 && rules_.firstIsOwnObject ? !sparesOwnObject || (atLast && step > 0)
                                                                           : atLast || isNeeded(at);
                    if (!taken_[at] && wanted && (atLast || !parameters_[at].type.is(TypeKind::Any))) {
                        place(argument, at);
                    }
                }
                --left;
            }
            next = found_.places[argument].value_or(next);
        }
    }

    /// Two numbers or two objects are never swapped because the first suits a later parameter a little better.
    void keepAlikeInOrder() {
        for (std::size_t one = 0; one < std::min(arguments_.size(), parameters_.size()); ++one) {
            for (std::size_t other = one + 1; other < std::min(arguments_.size(), parameters_.size()); ++other) {
                const bool alike = arguments_[one].type == arguments_[other].type && arguments_[one].word.empty() &&
                                   arguments_[other].word.empty();
                if (alike && found_.places[other] && found_.places[one] > found_.places[other]) {
                    std::swap(found_.places[one], found_.places[other]);
                }
            }
        }
    }

    std::span<const WrittenArgument> arguments_;
    std::span<const Parameter> parameters_;
    ArrangingRules rules_;
    const Catalogue& catalogue_;
    Arrangement found_;
    std::vector<bool> taken_;
};

} // namespace

bool Arrangement::fills(std::size_t parameter) const {
    return std::ranges::contains(places, std::optional(parameter));
}

Arrangement arrangeByType(std::span<const WrittenArgument> arguments, std::span<const Parameter> parameters,
                          ArrangingRules rules, const Catalogue& catalogue) {
    return Arranger(arguments, parameters, rules, catalogue).best();
}

} // namespace cantrip
