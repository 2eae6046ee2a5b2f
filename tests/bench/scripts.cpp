#include "tests/bench/scripts.h"

#include "core/base/random.h"

#include <array>
#include <span>
#include <string_view>

namespace cantrip::bench {
namespace {

/// Each `#` becomes a number from 1 to 9, the same in both. Fractions are sums of halves, so that Lua's doubles and
/// Cantrip's floats give the same results.
struct Piece {
    std::string_view cantrip;
    std::string_view lua;
};

// clang-format off
constexpr auto skillPieces = std::to_array<Piece>({
    {"Cast(CreateMissile(#), NearestEnemy(self), SkillDamage(), CreateBurn(#, #0))",
     "Cast(self, CreateMissile(#), NearestEnemy(self), SkillDamage(self, level), CreateBurn(#, #0))"},
    {"Damage(target, Round(#0 + self.attack * 0.75))",
     "Damage(target, floor(#0 + Attack(self) * 0.75 + 0.5))"},
    {R"(if (HpRatio(target) < 0.25) { Damage(target, SkillDamage() * #); PlayEffect(target, "execute") } else { Damage(target, #) })",
     R"(if HpRatio(target) < 0.25 then Damage(target, SkillDamage(self, level) * #) PlayEffect(target, "execute") else Damage(target, #) end)"},
    {"let at = target; let power = SkillDamage() * #.0; For(3, { Damage(at, Floor(power)); at = NearestEnemy(at); power *= 0.5 })",
     "local at = target local power = SkillDamage(self, level) * # for _ = 1, 3 do Damage(at, floor(power)) at = NearestEnemy(at) power = power * 0.5 end"},
    {"If(And(Not(HasBuff(self, #)), IsGreaterTo(level, 1)), AddBuff(self, #, 2.5), Heal(self, #0))",
     "if not HasBuff(self, #) and level > 1 then AddBuff(self, #, 2.5) else Heal(self, #0) end"},
    {"let drained = Min(target.hp, #0 + level); Damage(target, drained); Heal(self, IntDivide(drained, 2))",
     "local drained = min(Hp(target), #0 + level) Damage(target, drained) Heal(self, floor(drained / 2))"},
    {"Damage(target, Select(Distance(self, target) > #, #0, #00)); AddBuff(target, #, level * 0.5)",
     "Damage(target, Distance(self, target) > # and #0 or #00) AddBuff(target, #, level * 0.5)"},
    {R"(PlayEffect(self, "cast_flash"); AddBuff(self, #, #))",
     R"(PlayEffect(self, "cast_flash") AddBuff(self, #, #))"},
});

constexpr auto conditionPieces = std::to_array<Piece>({
    {"Kills(#) >= #", "Kills(self, #) >= #"},
    {"ItemCount(100#) >= 2", "ItemCount(self, 100#) >= 2"},
    {"not HasBuff(self, #)", "not HasBuff(self, #)"},
    {"(level >= # or self.hp > #00)", "(level >= # or Hp(self) > #00)"},
});
// clang-format on

void addFilled(std::string& text, std::string_view pattern, Random numbers) {
    for (const char each : pattern) {
        text += each == '#' ? static_cast<char>('1' + numbers.below(9)) : each;
    }
}

ScriptPair join(std::span<const Piece> pieces, std::uint64_t count, std::string_view joint, Random& random) {
    ScriptPair script;
    for (std::uint64_t index = 0; index < count; ++index) {
        const Piece& piece = pieces[random.below(pieces.size())];
        const Random numbers(random.next());
        addFilled(script.cantrip += index > 0 ? joint : "", piece.cantrip, numbers);
        addFilled(script.lua += index > 0 ? joint : "", piece.lua, numbers);
    }
    return script;
}

} // namespace

std::vector<ScriptPair> makeSkills(std::size_t count, std::uint64_t seed) {
    Random random(seed);
    std::vector<ScriptPair> skills;
    while (skills.size() < count) {
        skills.push_back(join(skillPieces, 1 + random.below(3), "\n", random));
    }
    return skills;
}

std::vector<ScriptPair> makeConditions(std::size_t count, std::uint64_t seed) {
    Random random(seed);
    std::vector<ScriptPair> conditions;
    while (conditions.size() < count) {
        conditions.push_back(join(conditionPieces, 2 + random.below(3), " and ", random));
        conditions.back().lua.insert(0, "return ");
    }
    return conditions;
}

} // namespace cantrip::bench
