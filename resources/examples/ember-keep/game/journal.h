// The game has no screen. All that a player would see is written here, a line each, with the time.
#pragma once

#include <iomanip>
#include <ostream>
#include <sstream>

namespace ember {

class Journal {
public:
    explicit Journal(std::ostream& out) : out_(out) {}

    void advance(double dt) { now_ += dt; }

    template <class... Parts>
    void write(const Parts&... parts) {
        std::ostringstream time;
        time << std::fixed << std::setprecision(2) << std::setw(6) << now_ << "  ";
        ((out_ << time.str()) << ... << parts) << '\n';
    }

private:
    std::ostream& out_;
    double now_ = 0;
};

} // namespace ember
