#include "board.h"

#include <climits>
#include <cstdlib>
#include <iostream>

#define RED   "\033[1;31m"
#define GREEN "\033[32m"
#define CYAN  "\033[36m"
#define RESET "\033[0m"

namespace {
    bool error(const char *what) {
        std::cerr << RED "[error] " RESET << what << '\n';
        return false;
    }
}

namespace cpts223 {

    Board::Board(int m) : m_{m} {}

    bool Board::contains(int x, int y) const { return 0 < x && x <= m_ && 0 < y && y <= m_; }

    bool Board::find_player(unsigned int id) const { return ids_.count(id) != 0; }

    bool Board::insert_player(unsigned int id, int x, int y) {
        // a negative number shows up here as a huge one
        if (id == 0 || id > INT_MAX) return error("id has to be positive");
        if (!contains(x, y)) return error("out of range");
        if (find_player(id)) return error("duplicate id");
        if (static_cast<int>(ids_.size()) >= m_) return error("player limit reached");
        if (auto [it, fresh] = cells_.try_emplace({x, y}, id); !fresh) return error("cell in use");
        ids_[id] = Player{id, x, y};
        return true;
    }

    bool Board::remove_player(unsigned int id) {
        auto node = ids_.extract(id);
        if (node.empty()) return error("unknown id");
        cells_.erase({node.mapped().x, node.mapped().y});
        return true;
    }

    bool Board::move_player(unsigned int id, int x, int y) {
        if (!find_player(id)) return error("unknown id");
        if (!contains(x, y)) return error("out of range");
        Player &p = ids_.at(id);
        const int dx = std::abs(p.x - x), dy = std::abs(p.y - y);
        if (dx > 0 && dy > 0 && dx != dy) return error("illegal direction");

        cells_.erase({p.x, p.y});
        if (auto hit = cells_.find({x, y}); hit != cells_.end()) {
            std::cout << RED << hit->second << RESET " was captured\n";
            ids_.erase(hit->second);
        }
        cells_[{x, y}] = id;
        p = Player{id, x, y};
        return true;
    }

    void Board::print_by_ID() const {
        std::cout << CYAN "== By ID ==" RESET "\n";
        for (const auto &[id, p] : ids_)
            std::cout << GREEN << id << RESET " -> (" << p.x << ", " << p.y << ")\n";
    }

    void Board::print_by_coordinate() const {
        std::cout << CYAN "== By coordinate ==" RESET "\n";
        for (const auto &[at, id] : cells_)
            std::cout << "(" << std::get<0>(at) << ", " << std::get<1>(at) << ") -> " GREEN << id << RESET "\n";
    }

} // cpts223
