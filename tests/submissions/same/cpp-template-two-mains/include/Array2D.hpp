#ifndef ARRAY2D_HPP
#define ARRAY2D_HPP
#include <memory>

/// Dynamically allocated two-dimensional array.
template <typename T>
class Array2D {
  public:
    Array2D(int rows, int cols) : rows_(rows), cols_(cols), data_(new T[rows * cols]) {}
    T& operator()(int r, int c) { return data_[r * cols_ + c]; }
    /// Address of an element, or nullptr when it is outside.
    T* find(int r, int c) { return r < 0 || c < 0 || r >= rows_ || c >= cols_ ? nullptr : &(*this)(r, c); }
    int rows() const { return rows_; }
    int cols() const { return cols_; }

  private:
    int rows_, cols_;
    std::unique_ptr<T[]> data_;
};
#endif
