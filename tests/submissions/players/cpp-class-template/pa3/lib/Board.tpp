template <typename T>
bool Board<T>::insert(const T &id, const int &x, const int &y)
{
    if (!(T() < id)) return reject("non-positive id");
    if (outside(x, y)) return reject("outside the board");
    if (find(id)) return reject("id exists");
    if (cells_.count({x, y})) return reject("cell occupied");
    if (static_cast<int>(ids_.size()) >= m_) return reject("at capacity");
    ids_[id] = cells_[{x, y}] = std::make_shared<Player<T>>(id, x, y);
    return true;
}

template <typename T>
bool Board<T>::remove(const T &id)
{
    auto it = ids_.find(id);
    if (it == ids_.end()) return reject("no such id");
    cells_.erase({it->second->x(), it->second->y()});
    ids_.erase(it);
    return true;
}

template <typename T>
bool Board<T>::moveTo(const T &id, const int &x, const int &y)
{
    if (!find(id)) return reject("no such id");
    if (outside(x, y)) return reject("outside the board");
    auto me = ids_.at(id);
    long long dx = std::abs(x - me->x()), dy = std::abs(y - me->y());
    if (dx * dy != 0 && dx != dy) return reject("not a row, column or diagonal");

    cells_.erase({me->x(), me->y()});
    auto &slot = cells_[{x, y}];
    if (slot)
    {
        std::cout << "captured: " << slot->id() << std::endl;
        ids_.erase(slot->id());
    }
    slot = me;
    me->place(x, y);
    return true;
}

template <typename T>
void Board<T>::printById(std::ostream &out) const
{
    for (const auto &entry : ids_)
        out << "{id: " << entry.first << ", pos: [" << entry.second->x() << ", " << entry.second->y() << "]}\n";
}
