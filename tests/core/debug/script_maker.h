// Seeded scripts for the game of debug_fixture.h, with loops, branches, waits, later blocks and the odd failure.
#pragma once

#include "core/base/random.h"

#include <string>

namespace cantrip {

class ScriptMaker {
public:
    explicit ScriptMaker(std::uint64_t seed) : random_(seed) {}

    std::string script() {
        return "function F(a: int): int { if (a > 0 and a < 3) { return F(a - 1) + 1 }; Wait(0.25); return a }\n"
               "n = 1\n" +
               statements(3);
    }

private:
    std::string number(int depth) {
        switch (random_.below(depth > 0 ? 8 : 4)) {
        case 0: return "n";
        case 1: return "target.hp";
        case 2: return "Attack()";
        case 3: return "RandomRange(0, 4)";
        case 4: return "F(" + number(depth - 1) + ')';
        case 5: return "(90 % " + number(depth - 1) + ')';
        default: return "Min(" + number(depth - 1) + ", " + number(depth - 1) + ')';
        }
    }

    std::string statement(int depth) {
        const auto block = [&] { return "{ " + statements(depth - 1) + '}'; };
        switch (random_.below(depth > 0 ? 12 : 4)) {
        case 0: return "n = " + number(2);
        case 1: return "Damage(target, " + number(2) + ')';
        case 2: return "Wait(0.5)";
        case 3: return "Print(" + number(1) + ')';
        case 4: return "if (" + number(1) + " > 2 and not (n == 1)) " + block() + " else " + block();
        case 5: return "for (i in Range(0, 2)) " + block();
        case 6: return "Parallel(" + block() + ", " + block() + ')';
        case 7: return "Race(" + block() + ", " + block() + ')';
        case 8: return "Loop(2, 0, 0.25, " + block() + ')';
        case 9: return "Finally(" + block() + ", Print(n))";
        default: return "EachSecond({ " + statements(0) + "})";
        }
    }

    std::string statements(int depth) {
        std::string text;
        for (std::uint64_t left = 1 + random_.below(3); left > 0; --left) {
            text += statement(depth) + ";\n";
        }
        return text;
    }

    Random random_;
};

} // namespace cantrip
