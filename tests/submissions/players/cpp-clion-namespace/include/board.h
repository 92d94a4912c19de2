#ifndef BOARDGAME_BOARD_H
#define BOARDGAME_BOARD_H

#include <map>
#include <tuple>

namespace cpts223 {

    class Player {
    public:
        unsigned int id;
        int x, y;
    };

    class Board {
    public:
        explicit Board(int m);

        [[nodiscard]] bool find_player(unsigned int id) const;
        bool insert_player(unsigned int id, int x, int y);
        bool remove_player(unsigned int id);
        bool move_player(unsigned int id, int x, int y);
        void print_by_ID() const;
        void print_by_coordinate() const;

    private:
        [[nodiscard]] bool contains(int x, int y) const;

        const int m_;
        std::map<unsigned int, Player> ids_;
        std::map<std::tuple<int, int>, unsigned int> cells_;
    };

} // cpts223

#endif //BOARDGAME_BOARD_H
