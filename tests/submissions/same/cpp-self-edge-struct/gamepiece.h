#ifndef GAMEPIECE_H_
#define GAMEPIECE_H_
#include <iostream>

class Counter {
    int points;
public:
    Counter() : points(0) {}
    void increment() { ++points; }
    void print(std::ostream &os) const { os << points; }
};

// A piece with no neighbor on some side points at itself on that side.
class Gamepiece {
    struct Links {
        Gamepiece *u, *d, *l, *r;
    };
    Links adj;
    char mark;

    bool twin(const Gamepiece *p) const { return p != this && p->color() == mark; }

    void unlink() {
        const bool hasU = adj.u != this, hasD = adj.d != this;
        const bool hasL = adj.l != this, hasR = adj.r != this;
        if (hasU) adj.u->attachDown(hasD ? adj.d : adj.u);
        if (hasD) adj.d->attachUp(hasU ? adj.u : adj.d);
        if (hasL) adj.l->attachRight(hasR ? adj.r : adj.l);
        if (hasR) adj.r->attachLeft(hasL ? adj.l : adj.r);
        isolate();
    }

    void isolate() { adj.u = adj.d = adj.l = adj.r = this; }

public:
    Gamepiece() : mark(' ') { isolate(); }
    Gamepiece(const Gamepiece &) = delete;

    char color() const { return mark; }
    void paint(char m) { mark = m; }
    void attachUp(Gamepiece *p) { adj.u = p; }
    void attachDown(Gamepiece *p) { adj.d = p; }
    void attachLeft(Gamepiece *p) { adj.l = p; }
    void attachRight(Gamepiece *p) { adj.r = p; }
    void display(std::ostream &os) const { os << mark; }

    void touch(Counter &tally) {
        if (mark != ' ' && (twin(adj.u) || twin(adj.d) || twin(adj.l) || twin(adj.r)))
            touch(mark, tally);
    }

    void touch(char m, Counter &tally) {
        if (mark != m) return;
        const Links old = adj;
        mark = ' ';
        tally.increment();
        unlink();
        old.u->touch(m, tally);
        old.d->touch(m, tally);
        old.l->touch(m, tally);
        old.r->touch(m, tally);
    }
};
#endif
