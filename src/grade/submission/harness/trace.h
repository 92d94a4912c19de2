// What the traced copy of a student's program calls. submission/cpp/tracing.rs adds those calls, and
// grade/trace.rs describes what comes of them. It includes no header, so that no name can clash.
#ifndef BOARDSH_TRACE_H
#define BOARDSH_TRACE_H

namespace boardsh {

// Each running function has one of these on the stack.
struct RunningCall {
    explicit RunningCall(const char* head);
    ~RunningCall();
    RunningCall(const RunningCall&) = delete;
    RunningCall& operator=(const RunningCall&) = delete;

    const char* place;
    RunningCall* caller;
};

void run_place(const char* place);
void end_command();

// A reader calls `look_for_links` with each data member of a piece.
typedef void (*PieceReader)(const void*);
void note_touch(const void* piece, PieceReader reader);
void note_link(const char* member, const char* subscript, const void* target);
const char* subscript_of_index(int index);
const char* subscript_of_key(long long key);
const char* subscript_of_key(const char* key);

// A link is a pointer, a shared_ptr or a weak_ptr. The compiler takes the version that fits, if any.
template <class Piece, class Link>
auto target_of(const Link& link) -> decltype(static_cast<const Piece*>(link)) {
    return static_cast<const Piece*>(link);
}

template <class Piece, class Link>
auto target_of(const Link& link) -> decltype(static_cast<const Piece*>(link.get())) {
    return static_cast<const Piece*>(link.get());
}

template <class Piece, class Link>
auto target_of(const Link& link) -> decltype(static_cast<const Piece*>(link.lock().get())) {
    return static_cast<const Piece*>(link.lock().get());
}

// A key is a number, an enumerator or a string.
template <class Key>
auto subscript_of(const Key& key) -> decltype(subscript_of_key(static_cast<long long>(key))) {
    return subscript_of_key(static_cast<long long>(key));
}

template <class Key>
auto subscript_of(const Key& key) -> decltype(subscript_of_key(key.c_str())) {
    return subscript_of_key(key.c_str());
}

template <class Piece, class Links>
void note_sequence(const char* name, const Links& links) {
    // More than this are not neighbors, but a whole board.
    const int kMostLinks = 8;
    int index = 0;
    for (const auto& link : links) {
        if (index < kMostLinks) note_link(name, subscript_of_index(index++), target_of<Piece>(link));
    }
}

// A member is one link, an array or a sequence of them, a map of them, or something else.
template <class Piece, class Link>
auto look_for_links(const char* name, const Link& link, int) -> decltype(void(target_of<Piece>(link))) {
    note_link(name, "", target_of<Piece>(link));
}

template <class Piece, class Link, decltype(sizeof 0) kCount>
auto look_for_links(const char* name, const Link (&links)[kCount], int) -> decltype(void(target_of<Piece>(links[0]))) {
    note_sequence<Piece>(name, links);
}

template <class Piece, class Links>
auto look_for_links(const char* name, const Links& links, int) -> decltype(void(target_of<Piece>(*links.begin()))) {
    note_sequence<Piece>(name, links);
}

template <class Piece, class Links>
auto look_for_links(const char* name, const Links& links, int)
    -> decltype(void(subscript_of(links.begin()->first)), void(target_of<Piece>(links.begin()->second))) {
    for (const auto& entry : links) note_link(name, subscript_of(entry.first), target_of<Piece>(entry.second));
}

template <class Piece, class Other>
void look_for_links(const char*, const Other&, long) {}

}  // namespace boardsh

#endif
