// A real program that runs beside a test, and is killed when the test ends.
#pragma once

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace cantrip {

class ChildProcess {
public:
    /// All that it writes goes to the file.
    ChildProcess(std::vector<std::string> command, const std::filesystem::path& output) {
        std::vector<char*> arguments;
        arguments.reserve(command.size() + 1);
        for (std::string& each : command) {
            arguments.push_back(each.data());
        }
        arguments.push_back(nullptr);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
        const int error = posix_spawn(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0) {
            throw std::system_error(error, std::generic_category(), command[0]);
        }
    }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }

    /// One of the programs that were built with this test.
    static std::string built(std::string_view name) {
        return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path() / "bin" / name;
    }

private:
    pid_t id_ = 0;
};

} // namespace cantrip
