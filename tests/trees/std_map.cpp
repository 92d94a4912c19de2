// Reads `insert ID ...` and `remove ID`, and after each prints GCC's std::map in preorder.
#include <iostream>
#include <map>
#include <sstream>
#include <string>

using Node = std::_Rb_tree_node<std::pair<const long, int>>;

static void print(const std::_Rb_tree_node_base *node, int depth) {
  if (node == nullptr) return;
  std::cout << static_cast<const Node *>(node)->_M_valptr()->first << ':' << depth << ':'
            << (node->_M_color == std::_S_red ? "red" : "black") << ',';
  print(node->_M_left, depth + 1);
  print(node->_M_right, depth + 1);
}

int main() {
  std::map<long, int> players;
  for (std::string line; std::getline(std::cin, line);) {
    std::string command;
    long id = 0;
    std::istringstream(line) >> command >> id;
    if (command == "insert") {
      players.emplace(id, 0);
    } else {
      players.erase(id);
    }
    // The end of a map is its header, whose parent is the root.
    print(players.end()._M_node->_M_parent, 0);
    std::cout << '\n';
  }
}
