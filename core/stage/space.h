// Finds the objects on a ray or near a box. It does nothing until it is first asked, and then only looks at what has
// changed. Bullet's own trees are not used: they take quadratic time for objects that share a place.
#pragma once

#include "core/stage/cast.h"

namespace cantrip::stage {

class Space {
public:
    struct Meeting {
        Thing* thing = nullptr;
        float distance = 0;
    };

    explicit Space(const Cast& cast) : cast_(cast) {}

    /// It is new, or its position, rotation or scale has changed.
    void stir(Thing& thing) {
        if (inUse_ && !thing.stirred) {
            thing.stirred = true;
            stirred_.push_back(&thing);
        }
    }
    /// Before the cast's sweep.
    void forgetDeleted();

    /// Of two that are equally far, the first in the scene. With no thing, the distance is the ray's length.
    Meeting firstOn(Ray ray, const Thing* ignored);
    void findNear(const Box& box, std::vector<Thing*>& found);

private:
    /// An object keeps its leaf for as long as it stays in the leaf's box, which has room to spare.
    struct Leaf {
        Box box;
        Thing* thing = nullptr;
    };
    /// Its first half follows it.
    struct Branch {
        Box box;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// 0 if it is not split.
        std::uint32_t secondHalf = 0;
        float Vector::* splitAlong = nullptr;
    };

    void catchUp();
    void rebuild();
    void split(std::uint32_t begin, std::uint32_t end);
    template <class Wanted, class Visit>
    void search(Vector toward, const Wanted& wanted, const Visit& visit);

    const Cast& cast_;
    bool inUse_ = false;
    std::vector<Thing*> stirred_;
    std::vector<Leaf> leaves_;
    std::vector<Branch> branches_;
    /// Those with no leaf, which each search tries one by one.
    std::vector<Thing*> strays_;
    std::size_t straysTried_ = 0;
};

} // namespace cantrip::stage
