// Linked into the traced build. It writes the file that grade/trace.rs describes.
#include "trace.h"

#ifndef _WIN32
#include <sys/time.h>
#endif

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <vector>

namespace {

// A command that has run this many statements is taken to be in a loop without end.
const long long kMostTicks = 2000000;
// A wild pointer could lead on for ever.
const std::size_t kMostPieces = 20000;

struct Visit {
    long long count = 0;
    long long tick = 0;
    const char* caller = "";
};

struct Tracer {
    std::FILE* file = std::fopen("boardsh-trace", "w");
    const char* checkpoint = std::getenv("BOARDSH_CHECKPOINT");
    std::map<const char*, Visit> visits;
    long long tick = 0;
    boardsh::RunningCall* running = nullptr;

    boardsh::PieceReader reader = nullptr;
    std::vector<const void*> pieces;
    std::map<const void*, std::size_t> numbers;
    bool is_exploring = false;
    bool has_touch = false;
    char subscript[80] = "";
};

void Crash(int signal_number) {
    std::signal(signal_number, SIG_DFL);
    boardsh::end_command();
    std::raise(signal_number);
}

// A loop may also be inside the library, where no statement is counted.
void RestartTimer() {
#ifndef _WIN32
    itimerval timer = {};
    timer.it_value.tv_usec = 300000;
    setitimer(ITIMER_PROF, &timer, nullptr);
#endif
}

void CatchCrashes() {
#ifdef _WIN32
    for (int signal_number : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) std::signal(signal_number, Crash);
#else
    // After a recursion without end, the handler needs a stack of its own.
    static char spare_stack[1 << 16];
    stack_t stack = {};
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = Crash;
    action.sa_flags = SA_ONSTACK;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF}) sigaction(number, &action, nullptr);
#endif
}

// It is made on first use and never destroyed, since a student's code may run before and after `main`.
Tracer& TheTracer() {
    static Tracer* tracer = nullptr;
    if (tracer == nullptr) {
        tracer = new Tracer;
        if (tracer->file == nullptr) std::_Exit(1);
        CatchCrashes();
        RestartTimer();
        std::atexit(boardsh::end_command);
    }
    return *tracer;
}

// Writes a line for each piece. While exploring, each new piece that it meets is added to the end.
void WritePieces(const char* word) {
    Tracer& tracer = TheTracer();
    for (std::size_t number = 0; number < tracer.pieces.size(); number++) {
        std::fputs(word, tracer.file);
        tracer.reader(tracer.pieces[number]);
        std::fputc('\n', tracer.file);
    }
}

void WriteNumberOf(const void* piece) {
    Tracer& tracer = TheTracer();
    const bool is_new = piece != nullptr && tracer.numbers.count(piece) == 0;
    if (is_new && tracer.is_exploring && tracer.pieces.size() < kMostPieces) {
        tracer.numbers[piece] = tracer.pieces.size();
        tracer.pieces.push_back(piece);
    }
    const auto known = tracer.numbers.find(piece);
    if (known == tracer.numbers.end()) {
        std::fputs("\t-", tracer.file);
    } else {
        std::fprintf(tracer.file, "\t%lu", static_cast<unsigned long>(known->second));
    }
}

// Notes that the innermost call is at its place.
Visit& Arrive() {
    Tracer& tracer = TheTracer();
    Visit& visit = tracer.visits[tracer.running->place];
    visit.tick = ++tracer.tick;
    visit.caller = tracer.running->caller ? tracer.running->caller->place : "";
    return visit;
}

}  // namespace

boardsh::RunningCall::RunningCall(const char* head) : place(head), caller(TheTracer().running) {
    TheTracer().running = this;
    run_place(head);
}

boardsh::RunningCall::~RunningCall() {
    TheTracer().running = caller;
    if (caller != nullptr) Arrive();
}

void boardsh::run_place(const char* place) {
    Tracer& tracer = TheTracer();
    tracer.running->place = place;
    Arrive().count++;
    if (tracer.tick > kMostTicks) {
        end_command();
        std::_Exit(1);
    }
    if (tracer.checkpoint != nullptr && std::strcmp(place, tracer.checkpoint) == 0) {
        WritePieces("piece");
        end_command();
    }
}

void boardsh::end_command() {
    Tracer& tracer = TheTracer();
    for (const auto& entry : tracer.visits) {
        const Visit& visit = entry.second;
        std::fprintf(tracer.file, "ran\t%s\t%ld\t%ld\t%s\n", entry.first, static_cast<long>(visit.count),
                     static_cast<long>(visit.tick), visit.caller);
    }
    std::fputs("end\n", tracer.file);
    std::fflush(tracer.file);
    tracer.visits.clear();
    tracer.tick = 0;
    tracer.has_touch = false;
    RestartTimer();
}

void boardsh::note_touch(const void* piece, PieceReader reader) {
    Tracer& tracer = TheTracer();
    if (tracer.checkpoint == nullptr || tracer.has_touch) return;
    tracer.has_touch = true;
    tracer.is_exploring = tracer.reader == nullptr;
    tracer.reader = reader;
    std::fputs("touch", tracer.file);
    WriteNumberOf(piece);
    std::fputc('\n', tracer.file);
    if (tracer.is_exploring) WritePieces("start");
    tracer.is_exploring = false;
}

void boardsh::note_link(const char* member, const char* subscript, const void* target) {
    std::fprintf(TheTracer().file, "\t%s%s", member, subscript);
    WriteNumberOf(target);
}

const char* boardsh::subscript_of_index(int index) {
    std::snprintf(TheTracer().subscript, sizeof TheTracer().subscript, "[%d]", index);
    return TheTracer().subscript;
}

const char* boardsh::subscript_of_key(long long key) {
    std::snprintf(TheTracer().subscript, sizeof TheTracer().subscript, ".at(%ld)", static_cast<long>(key));
    return TheTracer().subscript;
}

const char* boardsh::subscript_of_key(const char* key) {
    std::snprintf(TheTracer().subscript, sizeof TheTracer().subscript, ".at(\"%.40s\")", key);
    return TheTracer().subscript;
}
