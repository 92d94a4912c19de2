// Plays the commands of a file on a student's Board, through calls that boardsh writes for it.
// It is compiled apart from the student's code, so that no name of one can clash with the other.
// grade/protocol.rs describes what it reads and writes.
#include <unistd.h>
#ifndef _WIN32
#include <sys/wait.h>
#endif

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "harness.h"

#ifdef __linux__
// It is null unless the program is built with AddressSanitizer.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes() __attribute__((weak));
#endif

namespace {

#ifdef _WIN32
const char* const kNowhere = "NUL";
#else
const char* const kNowhere = "/dev/null";
#endif

struct Command {
    std::string word;
    int id = 0, x = 0, y = 0;
};

std::FILE* answers = nullptr;
bool is_quiet = false;

void Say(const std::string& answer) {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
    std::fprintf(answers, "\x1e%s\n", answer.c_str());
    std::fflush(answers);
}

void Play(const Command& command) {
    if (command.word == "board") {
        boardsh::type_size();
        boardsh::start(command.id);
    } else if (command.word == "quiet") {
        is_quiet = std::freopen(kNowhere, "w", stdout) && std::freopen(kNowhere, "w", stderr);
    } else if (command.word == "clock") {
        Say(std::to_string(std::clock() * (1000000000LL / CLOCKS_PER_SEC)));
    } else if (command.word == "insert") {
        boardsh::insert(command.id, command.x, command.y);
    } else if (command.word == "remove") {
        boardsh::remove(command.id, command.x, command.y);
    } else if (command.word == "find") {
        boardsh::find(command.id, command.x, command.y);
    } else if (command.word == "moveto") {
        boardsh::moveto(command.id, command.x, command.y);
    } else if (command.word == "printbyid") {
        boardsh::printbyid(command.id, command.x, command.y);
    } else {
        boardsh::printbycoordinate(command.id, command.x, command.y);
    }
}

std::vector<Command> Read(const std::string& path) {
    std::vector<Command> commands;
    std::ifstream file(path);
    for (Command next; file >> next.word >> next.id >> next.x >> next.y;) commands.push_back(next);
    return commands;
}

void PlayAll(const std::vector<Command>& commands) {
    for (const Command& command : commands) Play(command);
    boardsh::finish();
}

#ifndef _WIN32
// Plays one of many inputs, in a process that was forked for it.
int PlayForked(const std::string& path) {
    static char buffer[BUFSIZ];
    if (!std::freopen((path + "-keys").c_str(), "r", stdin)) return 1;
    std::setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
    const std::vector<Command> commands = Read(path);
#ifdef __linux__
    // The search for leaks needs /proc, where a forked process may not read. So this one fails
    // if it has kept any memory, and its input then gets a run of its own.
    if (__sanitizer_get_current_allocated_bytes) {
        const std::size_t before = __sanitizer_get_current_allocated_bytes();
        PlayAll(commands);
        _exit(__sanitizer_get_current_allocated_bytes() != before);
    }
#endif
    PlayAll(commands);
    return 0;
}

void ForkForEach(const std::string& path, int count) {
    for (int index = 0; index < count; index++) {
        const pid_t child = fork();
        if (child == 0) std::exit(PlayForked(path + "-" + std::to_string(index)));
        int status = 1;
        if (child > 0) waitpid(child, &status, 0);
        std::fprintf(answers, "\x1d%d\n", status);
        std::fflush(answers);
    }
}
#endif

}  // namespace

void boardsh::type_size() {
    std::rewind(stdin);
    std::cin.clear();
}

void boardsh::print(const char* text) { std::cout << text << '\n'; }

void boardsh::answer(const char* word) {
    if (!is_quiet) Say(word);
}

void boardsh::answer(long long number) {
    if (!is_quiet) Say(std::to_string(number));
}

int main(int, char** arguments) {
    static char buffer[BUFSIZ];
    answers = fdopen(dup(1), "w");
    std::setvbuf(answers, buffer, _IOFBF, sizeof buffer);
    // What the student's code prints before a crash must not be lost in a buffer.
    std::setvbuf(stdout, nullptr, _IONBF, 0);

    const std::vector<Command> commands = Read(arguments[1]);
#ifndef _WIN32
    if (!commands.empty() && commands[0].word == "each") {
        ForkForEach(arguments[1], commands[0].id);
        return 0;
    }
#endif
    PlayAll(commands);
    return 0;
}
