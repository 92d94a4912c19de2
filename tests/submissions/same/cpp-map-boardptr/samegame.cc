// Same Game / Katya Ivanova
// A side with no neighbor simply has no entry in the piece's map.
#include <fstream>
#include <iomanip>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

enum class Dir { N, S, W, E };

static Dir flip(Dir d)
{
    switch (d) {
    case Dir::N: return Dir::S;
    case Dir::S: return Dir::N;
    case Dir::W: return Dir::E;
    default:     return Dir::W;
    }
}

class Counter {
    int m_value = 0;
public:
    void increment() { m_value++; }
    int value() const { return m_value; }
};

class Board;

class Gamepiece {
    Board *m_owner;
    char m_symbol;
    std::map<Dir, Gamepiece *> m_near;
public:
    Gamepiece(Board *owner, char symbol) : m_owner(owner), m_symbol(symbol) {}
    void meet(Dir d, Gamepiece *other) { m_near[d] = other; }
    void forget(Dir d) { m_near.erase(d); }
    char symbol() const { return m_symbol; }
    void display(std::ostream &os) const { os << m_symbol; }
    void touch();
    void touch(char color);
};

class Board {
    Counter *m_score;
    std::vector<std::vector<std::unique_ptr<Gamepiece>>> m_cells;
public:
    explicit Board(Counter *score) : m_score(score) {}
    int rows() const { return m_cells.size(); }
    void pieceRemoved() { m_score->increment(); }
    Gamepiece *at(int r, int c) const
    {
        if (r < 0 || r >= rows() || c < 0 || c >= (int)m_cells[r].size())
            return nullptr;
        return m_cells[r][c].get();
    }
    void addRow(const std::string &symbols);
    void display(std::ostream &os) const;
};

void Gamepiece::touch()
{
    bool match = false;
    for (auto &entry : m_near)
        if (entry.second->symbol() == m_symbol)
            match = true;
    if (match && m_symbol != ' ')
        touch(m_symbol);
}

void Gamepiece::touch(char color)
{
    if (color != m_symbol)
        return;
    m_symbol = ' ';
    m_owner->pieceRemoved();

    std::map<Dir, Gamepiece *> old;
    old.swap(m_near);
    for (auto &entry : old) {
        Dir back = flip(entry.first);
        auto across = old.find(back);
        if (across != old.end())
            entry.second->meet(back, across->second);
        else
            entry.second->forget(back);
    }
    for (auto &entry : old)
        entry.second->touch(color);
}

void Board::addRow(const std::string &symbols)
{
    int r = rows();
    m_cells.emplace_back();
    for (int c = 0; c < (int)symbols.size(); c++) {
        Gamepiece *p = new Gamepiece(this, symbols[c]);
        m_cells[r].emplace_back(p);
        if (Gamepiece *q = at(r - 1, c)) {
            p->meet(Dir::N, q);
            q->meet(Dir::S, p);
        }
        if (Gamepiece *q = at(r, c - 1)) {
            p->meet(Dir::W, q);
            q->meet(Dir::E, p);
        }
    }
}

void Board::display(std::ostream &os) const
{
    os << "Board:\n  ";
    for (int c = 0; at(0, c); c++)
        os << std::setw(3) << c;
    os << "\n";
    for (int r = 0; r < rows(); r++) {
        os << std::setw(2) << r;
        for (auto &p : m_cells[r])
            p->display(os << "  ");
        os << "\n";
    }
    os << "---------\n";
}

int main()
{
    std::ifstream input("sgIn.txt");
    std::ofstream output("sgOut.txt");
    output << "Programmer: Katya Ivanova\nCS 2704 Project 1\n-----------------------------------\n";

    Counter score;
    Board board(&score);
    int wantRows = 0, wantCols = 0;
    std::string line, head;
    while (std::getline(input, line)) {
        std::istringstream fields(line);
        if (!(fields >> head) || head[0] == ';')
            continue;
        if (head == "size") {
            fields >> wantRows >> wantCols;
        } else if (wantRows == 0) {
            output << "error: illegal command " << head << "\n";
            break;
        } else if (head == "*" || head == "-" || head == "+") {
            for (char ch; fields >> ch;)
                head += ch;
            if ((int)head.size() != wantCols) {
                output << "error: column count mismatch in row " << board.rows() << "\n";
                return 0;
            }
            board.addRow(head);
        } else if (board.rows() != wantRows || head == "exit") {
            break;
        } else if (head == "touch") {
            int r = -1, c = -1;
            fields >> r >> c;
            if (Gamepiece *p = board.at(r, c))
                p->touch();
            else
                output << "error: illegal coordinates\n";
        } else if (head == "score") {
            output << "Score: " << score.value() << "\n";
        } else if (head == "display") {
            board.display(output);
        } else {
            output << "error: illegal command " << head << "\n";
        }
    }
    if (board.rows() != wantRows)
        output << "error: row count mismatch\n";
    output << "-----------------------------------\n";
}
