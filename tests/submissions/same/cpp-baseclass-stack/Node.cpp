#include "Node.h"

Node::Node() {
    for (int i = 0; i < 4; i++) {
        link[i] = nullptr;
    }
}

void Node::connect(Side side, Node* other) {
    link[side] = other;
}

Node* Node::neighbor(int side) const {
    return link[side];
}

/** Introduces the nodes on sides a and b to each other. */
void Node::bridge(Side a, Side b) {
    if (link[a] != nullptr) {
        link[a]->connect(b, link[b]);
    }
    if (link[b] != nullptr) {
        link[b]->connect(a, link[a]);
    }
}

/** Takes this node out of its row and its column. */
void Node::detach() {
    bridge(TOP, BOTTOM);
    bridge(LEFT, RIGHT);
}
