// What harness.cpp and the calls that boardsh writes know of each other.
#ifndef BOARDSH_HARNESS_H
#define BOARDSH_HARNESS_H

namespace boardsh {

// The calls. Each of the last six takes an ID, x and y, and passes on those that its method needs.
void start(int);
void finish();
void insert(int, int, int);
void remove(int, int, int);
void find(int, int, int);
void moveto(int, int, int);
void printbyid(int, int, int);
void printbycoordinate(int, int, int);

void answer(const char*);
void answer(long long);
void print(const char*);
// Has the size waiting on standard input, whoever has read it before.
void type_size();

#ifndef BOARDSH_TRACE_H
// Only the traced build has anything to do between two commands.
inline void end_command() {}
#endif

inline void tell(int number) { answer(static_cast<long long>(number)); }

template <class Result>
void tell(const Result& result) {
    answer(result ? "true" : "false");
}

// The compiler takes the first of these if the method gives something that can be true or false.
template <class Method>
auto ask(Method method, int) -> decltype(void(method() ? 1 : 0)) {
    tell(method());
}

// A pair such as {false, "taken"} answers with its first part, and gives its message.
template <class Method>
auto ask(Method method, int) -> decltype(void(method().second.c_str())) {
    const auto result = method();
    print(result.second.c_str());
    tell(result.first);
}

inline const char* kind_of(void*) { return "void"; }

template <class Result>
const char* kind_of(Result*) {
    return "object";
}

template <class Method>
void ask(Method method, long) {
    method();
    answer(kind_of(static_cast<decltype(method())*>(nullptr)));
}

// A listing may be returned as a string, and not printed.
template <class Method>
auto list(Method method, int) -> decltype(void(method().c_str())) {
    print(method().c_str());
    answer("void");
}

template <class Method>
void list(Method method, long) {
    method();
    answer("void");
}

// Whether the board owns a player that it is handed is not known, so none may count as leaked.
template <class Object>
Object* kept(Object* object) {
    struct Link {
        Object* object;
        Link* next;
    };
    static Link* all = nullptr;
    all = new Link{object, all};
    return all->object;
}

}  // namespace boardsh

#endif
