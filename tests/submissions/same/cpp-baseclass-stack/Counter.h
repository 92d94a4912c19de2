#ifndef COUNTER_H
#define COUNTER_H

/** The game score. */
class Counter {
public:
    Counter() : count(0) {}
    void increment() { count++; }
    int getCount() const { return count; }

private:
    int count;
};

#endif
