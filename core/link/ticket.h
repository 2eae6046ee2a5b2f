// `.cantrip/link.json`, by which a game finds the studio. It names a port and no host: a link is only ever loopback.
//
// The token has two halves. The game opens with the first, and the studio answers with the second, so a program that
// has taken a stale file's port learns nothing by which it could pass for a studio.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace cantrip::link {

inline constexpr int linkFormat = 1;

struct Ticket {
    std::uint16_t port = 0;
    /// 64 hexadecimal digits.
    std::string token;

    /// The first bytes that each side sends. Both are `greetingBytes` long.
    std::string gameGreeting() const;
    std::string studioGreeting() const;
    static constexpr std::size_t greetingBytes = 40;

    bool operator==(const Ticket&) const = default;
};

std::filesystem::path ticketFile(const std::filesystem::path& project);
std::string randomToken();
/// Takes the same time wherever they differ.
bool isSameSecret(std::string_view one, std::string_view other);

/// Nothing if it is missing, is not a ticket, or could have been read or written by another user.
std::optional<Ticket> readTicket(const std::filesystem::path& project);
/// Its folder must exist.
std::error_code writeTicket(const std::filesystem::path& project, const Ticket& ticket);

} // namespace cantrip::link
