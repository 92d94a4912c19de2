#ifndef NODE_H
#define NODE_H

enum Side { TOP = 0, BOTTOM = 1, LEFT = 2, RIGHT = 3 };

/** Something that sits in a four-way linked grid. */
class Node {
public:
    Node();
    virtual ~Node() {}
    void connect(Side side, Node* other);

protected:
    Node* neighbor(int side) const;
    void detach();

private:
    void bridge(Side a, Side b);
    Node* link[4];
};

#endif
