// Bound for speed and not for safety: objects are light userdata, no argument is checked, every function is a local
// of the chunk, and the scripts are functions in a table that stays on Lua's stack.
#include "tests/bench/engine.h"

#include <lua.hpp>

#include <stdexcept>

namespace cantrip::bench {
namespace {

/// Quicker to reach than an upvalue. One engine runs at a time.
Arena* game = nullptr;

template <class T>
T& object(lua_State* lua, int index) {
    return *static_cast<T*>(lua_touserdata(lua, index));
}

Unit& unit(lua_State* lua, int index) {
    return object<Unit>(lua, index);
}

int integer(lua_State* lua, int index) {
    return static_cast<int>(lua_tointeger(lua, index));
}

template <class T>
int give(lua_State* lua, T value) {
    if constexpr (std::is_pointer_v<T>) {
        lua_pushlightuserdata(lua, value);
    } else if constexpr (std::is_same_v<T, bool>) {
        lua_pushboolean(lua, value ? 1 : 0);
    } else {
        lua_pushnumber(lua, value);
    }
    return 1;
}

// clang-format off
constexpr auto functions = std::to_array<luaL_Reg>({
    {"Hp", [](lua_State* lua) { return give(lua, unit(lua, 1).hp); }},
    {"Attack", [](lua_State* lua) { return give(lua, unit(lua, 1).attack); }},
    {"CreateMissile", [](lua_State* lua) { return give(lua, game->createMissile(integer(lua, 1))); }},
    {"CreateBurn", [](lua_State* lua) { return give(lua, game->createBurn(integer(lua, 1), integer(lua, 2))); }},
    {"NearestEnemy", [](lua_State* lua) { return give(lua, game->nearestEnemy(unit(lua, 1))); }},
    {"SkillDamage", [](lua_State* lua) { return give(lua, game->skillDamage(unit(lua, 1), integer(lua, 2))); }},
    {"HpRatio", [](lua_State* lua) { return give(lua, game->hpRatio(unit(lua, 1))); }},
    {"Distance", [](lua_State* lua) { return give(lua, game->distance(unit(lua, 1), unit(lua, 2))); }},
    {"HasBuff", [](lua_State* lua) { return give(lua, game->hasBuff(unit(lua, 1), integer(lua, 2))); }},
    {"ItemCount", [](lua_State* lua) { return give(lua, game->itemCount(unit(lua, 1), integer(lua, 2))); }},
    {"Kills", [](lua_State* lua) { return give(lua, game->kills(unit(lua, 1), integer(lua, 2))); }},
    {"Damage", [](lua_State* lua) { game->damage(unit(lua, 1), integer(lua, 2)); return 0; }},
    {"Heal", [](lua_State* lua) { game->heal(unit(lua, 1), integer(lua, 2)); return 0; }},
    {"AddBuff", [](lua_State* lua) {
        game->addBuff(unit(lua, 1), integer(lua, 2), static_cast<float>(lua_tonumber(lua, 3)));
        return 0;
    }},
    {"PlayEffect", [](lua_State* lua) {
        std::size_t size = 0;
        const char* name = lua_tolstring(lua, 2, &size);
        game->playEffect(unit(lua, 1), {name, size});
        return 0;
    }},
    {"Cast", [](lua_State* lua) {
        game->cast(unit(lua, 1), object<Missile>(lua, 2), unit(lua, 3), integer(lua, 4), object<Effect>(lua, 5));
        return 0;
    }},
});
// clang-format on

class Lua {
public:
    /// Leaves what the code returns on the stack.
    explicit Lua(const std::string& code) {
        luaL_openlibs(get());
        luaJIT_setmode(get(), 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_OFF);
        std::string chunk = "local floor, min = math.floor, math.min\n";
        for (const luaL_Reg& function : functions) {
            lua_register(get(), function.name, function.func);
            chunk.append("local ").append(function.name).append(" = ").append(function.name).append("\n");
        }
        require(luaL_loadstring(get(), (chunk + code).c_str()));
        require(lua_pcall(get(), 0, LUA_MULTRET, 0));
    }

    lua_State* get() const { return state_.get(); }

    void require(int status) const {
        if (status != 0) {
            throw std::runtime_error(lua_tostring(get(), -1));
        }
    }

private:
    std::unique_ptr<lua_State, decltype(&lua_close)> state_{luaL_newstate(), lua_close};
};

constexpr const char* guardMachine = R"(
local now, agents = 0, {}
local patrol, fight, flee, stunned
local function toPatrol(agent, self) agent.tick = patrol; Heal(self, 3) end
local function toStunned(agent, self) agent.tick = stunned; agent.since = now; Heal(self, 1) end
function patrol(agent, self)
    if Hp(self) == 7 then toStunned(agent, self)
    elseif HpRatio(self) > 0.875 then agent.tick = fight; agent.blows = 1; Damage(self, 5)
    else Heal(self, 3) end
end
function fight(agent, self)
    if Hp(self) == 7 then toStunned(agent, self)
    elseif HpRatio(self) < 0.25 then agent.tick = flee; agent.since = now; AddBuff(self, 2, 2); Heal(self, 1)
    elseif agent.blows > 400 then toPatrol(agent, self)
    else agent.blows = agent.blows + 1; Damage(self, 5) end
end
function flee(agent, self)
    if Hp(self) == 7 then toStunned(agent, self)
    elseif now - agent.since > 2 then toPatrol(agent, self)
    else Heal(self, 1) end
end
function stunned(agent, self)
    local _ = Hp(self) == 7
    if now - agent.since > 1 then toPatrol(agent, self) end
end
return function(self)
    local agent = {self = self, tick = false, blows = 0, since = 0}
    agents[#agents + 1] = agent
    toPatrol(agent, self)
end, function(dt)
    now = now + dt
    local all = agents
    for index = 1, #all do local agent = all[index]; agent.tick(agent, agent.self) end
end)";

class LuaJitCrowd final : public Crowd {
public:
    LuaJitCrowd(Arena& arena, std::span<Unit> units) : arena_(arena), lua_(guardMachine) {
        game = &arena_;
        for (Unit& each : units) {
            lua_pushvalue(lua_.get(), -2);
            lua_pushlightuserdata(lua_.get(), &each);
            lua_.require(lua_pcall(lua_.get(), 1, 0, 0));
        }
    }

    void tick() override {
        game = &arena_;
        lua_pushvalue(lua_.get(), -1);
        lua_pushnumber(lua_.get(), dt);
        lua_.require(lua_pcall(lua_.get(), 1, 0, 0));
    }

private:
    Arena& arena_;
    Lua lua_;
};

std::string tableOf(const std::vector<ScriptPair>& scripts) {
    std::string code = "return {\n";
    for (const ScriptPair& script : scripts) {
        code.append("function(self, target, level) ").append(script.lua).append(" end,\n");
    }
    return code + '}';
}

class LuaJitEngine final : public Engine {
public:
    LuaJitEngine(Arena& arena, const std::vector<ScriptPair>& scripts) : arena_(arena), lua_(tableOf(scripts)) {}

    std::size_t run(std::span<const Cast> casts) override {
        lua_State* const lua = lua_.get();
        const int scripts = lua_gettop(lua);
        game = &arena_;
        std::size_t passed = 0;
        for (const Cast& cast : casts) {
            lua_rawgeti(lua, scripts, static_cast<int>(cast.script) + 1);
            lua_pushlightuserdata(lua, cast.self);
            lua_pushlightuserdata(lua, cast.target);
            lua_pushinteger(lua, cast.level);
            lua_.require(lua_pcall(lua, 3, 1, 0));
            passed += static_cast<std::size_t>(lua_toboolean(lua, -1));
            lua_settop(lua, scripts);
        }
        return passed;
    }

private:
    Arena& arena_;
    Lua lua_;
};

} // namespace

std::unique_ptr<Engine> makeLuaJit(Arena& arena, const std::vector<ScriptPair>& scripts) {
    return std::make_unique<LuaJitEngine>(arena, scripts);
}

std::unique_ptr<Crowd> makeLuaJitCrowd(Arena& arena, std::span<Unit> units) {
    return std::make_unique<LuaJitCrowd>(arena, units);
}

} // namespace cantrip::bench
