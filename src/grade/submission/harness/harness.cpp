// Plays the commands of a file on a student's Board, through calls that boardsh writes for it.
// It is compiled apart from the student's code, so that no name of one can clash with the other.
// grade/protocol.rs describes what it reads and writes.
#include <unistd.h>
#ifndef _WIN32
#include <sys/wait.h>
#endif

#include <cstdio>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "harness.h"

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

// Returns in each new process with the commands of its input, and at the end with none.
std::vector<Command> ForkForEach(const std::string& path, int count) {
#ifndef _WIN32
    for (int index = 0; index < count; index++) {
        const std::string own_path = path + "-" + std::to_string(index);
        const pid_t child = fork();
        if (child == 0 && std::freopen((own_path + "-keys").c_str(), "r", stdin)) return Read(own_path);
        if (child == 0) _exit(1);
        int status = 1;
        if (child > 0) waitpid(child, &status, 0);
        std::fprintf(answers, "\x1d%d\n", status);
        std::fflush(answers);
    }
#endif
    return {};
}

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
    answers = fdopen(dup(1), "w");
    // What the student's code prints before a crash must not be lost in a buffer.
    std::setvbuf(stdout, nullptr, _IONBF, 0);

    std::vector<Command> commands = Read(arguments[1]);
    if (!commands.empty() && commands[0].word == "each") commands = ForkForEach(arguments[1], commands[0].id);
    for (const Command& command : commands) Play(command);
    boardsh::finish();
    return 0;
}
