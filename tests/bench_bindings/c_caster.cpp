// Through cantrip.h and the shared library, with pointers as ids.
#include "core/bindings/c/cantrip.h"
#include "tests/bench_bindings/casters.h"

#include <array>
#include <bit>
#include <memory>
#include <stdexcept>

namespace cantrip::bench {
namespace {

/// In the order that they are added.
enum : CantripType { UnitType, MissileType, EffectType };

void check(CantripStatus status) {
    if (status != CANTRIP_OK) {
        throw std::runtime_error(cantrip_last_error());
    }
}

CantripValue objectOf(CantripType type, const void* object) {
    return cantrip_object(type, std::bit_cast<std::uintptr_t>(object));
}

template <class T = Unit>
T& as(const CantripValue& object) {
    return *std::bit_cast<T*>(static_cast<std::uintptr_t>(object.as.id));
}

int asInt(const CantripValue& value) {
    return static_cast<int>(value.as.integer);
}

/// The C function whose body is this lambda.
template <class Body>
CantripMethod functionOf(Body /*body*/) {
    return [](CantripRuntime, void* arena, const CantripValue* arguments, int32_t, CantripValue* result) {
        if constexpr (std::is_void_v<std::invoke_result_t<Body, Arena&, const CantripValue*>>) {
            Body()(*static_cast<Arena*>(arena), arguments);
        } else {
            *result = Body()(*static_cast<Arena*>(arena), arguments);
        }
        return CantripStatus{CANTRIP_OK};
    };
}

void describe(CantripRuntime runtime, Arena& game) {
    using Given = const CantripValue*;
    for (const char* json : {R"({"name": "Unit"})", R"({"name": "Missile"})", R"({"name": "Effect"})"}) {
        check(cantrip_add_type(runtime, json, nullptr));
    }
    check(cantrip_add_field(runtime, UnitType, R"({"name": "attack", "type": "int"})",
                            functionOf([](Arena&, Given given) { return cantrip_int(as(given[0]).attack); }), nullptr,
                            &game));
    check(cantrip_add_domain(runtime, R"({"name": "Skill", "parameters": [{"name": "self", "type": "Unit"},
        {"name": "target", "type": "Unit"}, {"name": "level", "type": "int"}]})"));
    const auto add = [&](const char* json, auto body) {
        check(cantrip_add_method(runtime, json, functionOf(body), &game));
    };
    add(R"({"name": "CreateMissile", "parameters": [{"type": "int"}], "returns": {"type": "Missile"}})",
        [](Arena& arena, Given given) { return objectOf(MissileType, arena.createMissile(asInt(given[0]))); });
    add(R"({"name": "CreateBurn", "parameters": [{"type": "int"}, {"type": "int"}], "returns": {"type": "Effect"}})",
        [](Arena& arena, Given given) {
            return objectOf(EffectType, arena.createBurn(asInt(given[0]), asInt(given[1])));
        });
    add(R"({"name": "NearestEnemy", "parameters": [{"type": "Unit"}], "returns": {"type": "Unit"}})",
        [](Arena& arena, Given given) { return objectOf(UnitType, arena.nearestEnemy(as(given[0]))); });
    add(R"({"name": "HpRatio", "parameters": [{"type": "Unit"}], "returns": {"type": "float"}})",
        [](Arena& arena, Given given) { return cantrip_float(arena.hpRatio(as(given[0]))); });
    add(R"({"name": "Damage", "parameters": [{"type": "Unit"}, {"type": "int"}]})",
        [](Arena& arena, Given given) { arena.damage(as(given[0]), asInt(given[1])); });
    add(R"({"name": "PlayEffect", "parameters": [{"type": "Unit"}, {"type": "string"}]})",
        [](Arena& arena, Given given) { arena.playEffect(as(given[0]), {given[1].as.text, given[1].with.size}); });
    add(R"({"name": "SkillDamage", "domain": "Skill", "commons": ["self", "level"], "parameters": [],
            "returns": {"type": "int"}})",
        [](Arena& arena, Given given) { return cantrip_int(arena.skillDamage(as(given[0]), asInt(given[1]))); });
    add(R"({"name": "Cast", "domain": "Skill", "commons": ["self"],
            "parameters": [{"type": "Missile"}, {"type": "Unit"}, {"type": "int"}, {"type": "Effect"}]})",
        [](Arena& arena, Given given) {
            arena.cast(as(given[0]), as<Missile>(given[1]), as(given[2]), asInt(given[3]), as<Effect>(given[4]));
        });
}

} // namespace

Caster makeCCaster(Arena& arena) {
    CantripRuntime runtime = 0;
    check(cantrip_create(nullptr, &runtime));
    const std::shared_ptr<void> owner(nullptr, [runtime](void*) { cantrip_destroy(runtime); });
    describe(runtime, arena);
    const CantripSource source{"skill", skillText.data(), skillText.size()};
    CantripScript skill = 0;
    check(cantrip_load(runtime, &source, "Skill", nullptr, &skill));
    return [&arena, owner, runtime, skill](std::size_t casts) {
        for (std::size_t index = 0; index < casts; ++index) {
            const std::array commons{objectOf(UnitType, &arena.unit(index)), objectOf(UnitType, &arena.unit(index + 5)),
                                     cantrip_int(static_cast<int>(1 + (index % 5)))};
            CantripOutcome outcome;
            cantrip_run(runtime, skill, commons.data(), 3, nullptr, &outcome);
            if (outcome.state != CANTRIP_RUN_FINISHED) {
                throw std::runtime_error("The skill did not finish through C");
            }
        }
    };
}

} // namespace cantrip::bench
