// Project 1: Same Game (Mei Lin)
#include <array>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <string>
#include <vector>

enum Direction { UP, RIGHT, DOWN, LEFT, NUM_DIRS };

Direction opposite(int d) { return static_cast<Direction>((d + 2) % NUM_DIRS); }

class Counter {
 public:
  Counter& operator++() { ++n_; return *this; }
  int value() const { return n_; }

 private:
  int n_ = 0;
};

class Gamepiece {
 public:
  explicit Gamepiece(char symbol) : symbol_(symbol) { neighbors_.fill(nullptr); }
  void setNeighbor(Direction d, Gamepiece* p) { neighbors_[d] = p; }
  char symbol() const { return symbol_; }
  void display(std::ostream& os) const { os << symbol_; }
  void touch(Counter& score);
  void touch(char color, Counter& score);

 private:
  char symbol_;
  std::array<Gamepiece*, NUM_DIRS> neighbors_;
};

void Gamepiece::touch(Counter& score) {
  if (symbol_ == ' ') return;
  for (Gamepiece* p : neighbors_) {
    if (p && p->symbol() == symbol_) {
      touch(symbol_, score);
      return;
    }
  }
}

void Gamepiece::touch(char color, Counter& score) {
  if (symbol_ != color) return;
  symbol_ = ' ';
  ++score;
  // each neighbor now looks past me
  for (int d = 0; d < NUM_DIRS; ++d) {
    if (neighbors_[d]) neighbors_[d]->setNeighbor(opposite(d), neighbors_[opposite(d)]);
  }
  for (Gamepiece* p : neighbors_) {
    if (p) p->touch(color, score);
  }
}

using Grid = std::vector<std::vector<Gamepiece>>;

void linkAll(Grid& g) {
  const int dr[] = {-1, 0, 1, 0};
  const int dc[] = {0, 1, 0, -1};
  int rows = g.size(), cols = g[0].size();
  for (int r = 0; r < rows; ++r)
    for (int c = 0; c < cols; ++c)
      for (int d = 0; d < NUM_DIRS; ++d) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr >= 0 && nr < rows && nc >= 0 && nc < cols)
          g[r][c].setNeighbor(Direction(d), &g[nr][nc]);
      }
}

void print(const Grid& g, std::ostream& os) {
  os << "Board:\n  ";
  for (size_t c = 0; c < g[0].size(); ++c) os << ' ' << c % 10;
  os << '\n';
  for (size_t r = 0; r < g.size(); ++r) {
    os << std::setw(2) << r;
    for (const Gamepiece& p : g[r]) {
      os << ' ';
      p.display(os);
    }
    os << '\n';
  }
  os << "---------\n";
}

int main() {
  std::ifstream in("sgIn.txt");
  std::ofstream out("sgOut.txt");
  out << "Programmer: Mei Lin\nCS 2704 Project 1\n-----------------------------------\n";

  Grid grid;
  Counter score;
  size_t rows = 0, cols = 0;
  bool playing = false;
  std::string line;
  while (std::getline(in, line)) {
    std::istringstream ss(line);
    std::string cmd;
    if (!(ss >> cmd) || cmd[0] == ';') continue;
    if (rows == 0) {
      if (cmd != "size" || !(ss >> rows >> cols)) {
        out << "Error: unrecognized command '" << cmd << "', expected size\n";
        return 0;
      }
      continue;
    }
    if (!playing && (cmd == "+" || cmd == "-" || cmd == "*")) {
      grid.emplace_back();
      do grid.back().emplace_back(cmd[0]); while (ss >> cmd);
      if (grid.back().size() != cols) {
        out << "Error: number of symbols does not match the number of columns\n";
        return 0;
      }
      continue;
    }
    if (!playing) {
      if (grid.size() != rows) break;
      linkAll(grid);
      playing = true;
    }
    if (cmd == "exit") break;
    if (cmd == "display") {
      print(grid, out);
    } else if (cmd == "score") {
      out << "Score: " << score.value() << '\n';
    } else if (cmd == "touch") {
      size_t r, c;
      if (ss >> r >> c && r < rows && c < cols) grid[r][c].touch(score);
      else out << "Error: no such position\n";
    } else {
      out << "Error: unrecognized command '" << cmd << "'\n";
    }
  }
  if (grid.size() != rows) out << "Error: number of rows does not match the size\n";
  out << "-----------------------------------\n";
}
