// Looks a method's name up from the top layer down: functions, the game's methods, the built-ins.
#pragma once

#include "core/catalogue/catalogue.h"
#include "core/check/code.h"

namespace cantrip {

class Layers {
public:
    explicit Layers(const Catalogue& catalogue, const Layers* below = nullptr) : catalogue_(catalogue), below_(below) {}

    const Method* find(std::string_view name) const;
    /// Puts the function on top, under its own name and under every other name of what it hides.
    void add(Function& function);
    /// Puts another script's function on top, under its own name alone.
    void import(const Function& function);
    /// Keeps a function of an object script for `import`. No name reaches it until then.
    void offer(const Function& function) { offered_.push_back(&function); }
    /// Those of this layer and the ones below.
    std::vector<const Function*> offered() const;
    /// Each method that some name reaches, once.
    std::vector<const Method*> methods() const;

private:
    const Catalogue& catalogue_;
    const Layers* below_;
    std::vector<const Function*> functions_;
    std::vector<const Function*> offered_;
    std::unordered_map<std::string_view, const Function*> byName_;
};

} // namespace cantrip
