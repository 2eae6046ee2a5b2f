#include "core/link/ticket.h"

#include "core/json/json.h"
#include "core/link/platform.h"

#include <random>

namespace cantrip::link {
namespace {

constexpr std::string_view mark = "CANTRIP1";
constexpr std::size_t tokenDigits = 64;
constexpr std::string_view digits = "0123456789abcdef";
constexpr std::size_t largestTicket = 4096;

static_assert(mark.size() + (tokenDigits / 2) == Ticket::greetingBytes);

} // namespace

std::string Ticket::gameGreeting() const {
    return std::string(mark) + token.substr(0, tokenDigits / 2);
}

std::string Ticket::studioGreeting() const {
    return std::string(mark) + token.substr(tokenDigits / 2);
}

std::filesystem::path ticketFile(const std::filesystem::path& project) {
    return project / ".cantrip" / "link.json";
}

std::string randomToken() {
    std::random_device entropy;
    std::string token;
    while (token.size() < tokenDigits) {
        token += digits[entropy() % digits.size()];
    }
    return token;
}

bool isSameSecret(std::string_view one, std::string_view other) {
    std::size_t difference = one.size() ^ other.size();
    for (std::size_t index = 0; index < std::min(one.size(), other.size()); ++index) {
        difference |= static_cast<unsigned char>(one[index] ^ other[index]);
    }
    return difference == 0;
}

std::optional<Ticket> readTicket(const std::filesystem::path& project) {
    const std::optional<std::string> text = readPrivateFile(ticketFile(project), largestTicket);
    Diagnostics problems;
    const std::optional<Json> json = text ? parseJson(makeSource({}, *text), problems) : std::nullopt;
    if (!json) {
        return std::nullopt;
    }
    const auto number = [&](std::string_view key) {
        return json->find(key) != nullptr ? json->find(key)->toInt().value_or(0) : 0;
    };
    const Json* token = json->find("token");
    if (number("format") != linkFormat || number("port") < 1 || number("port") > UINT16_MAX || token == nullptr ||
        token->text.size() != tokenDigits || token->text.find_first_not_of(digits) != std::string::npos) {
        return std::nullopt;
    }
    Ticket ticket{static_cast<std::uint16_t>(number("port")), token->text};
    // Otherwise an echo would pass for a studio.
    return ticket.gameGreeting() != ticket.studioGreeting() ? std::optional(std::move(ticket)) : std::nullopt;
}

std::error_code writeTicket(const std::filesystem::path& project, const Ticket& ticket) {
    const std::filesystem::path file = ticketFile(project);
    const std::filesystem::path unfinished = file.parent_path() / ("link." + std::to_string(ticket.port) + ".tmp");
    std::error_code ignored;
    std::filesystem::remove(unfinished, ignored);
    std::error_code error =
        writePrivateFile(unfinished, R"({"format": )" + std::to_string(linkFormat) + R"(, "port": )" +
                                         std::to_string(ticket.port) + R"(, "token": ")" + ticket.token + "\"}\n");
    if (!error) {
        std::filesystem::rename(unfinished, file, error);
    }
    if (error) {
        std::filesystem::remove(unfinished, ignored);
    }
    return error;
}

} // namespace cantrip::link
