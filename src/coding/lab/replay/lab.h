// What the lab hands to a pupil's code, for stepping through one call. The lab itself uses cpp/harness/lab.h.
#pragma once
#include <cassert>
#include <deque>
#include <string>
#include <vector>

struct Cell {
    int x, y;
    bool operator==(const Cell &other) const { return x == other.x && y == other.y; }
    bool operator!=(const Cell &other) const { return !(*this == other); }
    bool operator<(const Cell &other) const { return y != other.y ? y < other.y : x < other.x; }
};

struct Snake {
    std::deque<Cell> cells;
    Cell head() const { assert(!cells.empty()); return cells.back(); }
    Cell tail() const { assert(!cells.empty()); return cells.front(); }
    Cell dequeue() { assert(!cells.empty()); Cell cell = cells.front(); cells.pop_front(); return cell; }
    void enqueue(Cell cell) { cells.push_back(cell); }
    int size() const { return cells.size(); }
};

struct Screen {
    int cols, rows;
    std::vector<std::string> lines;
    char get(int x, int y) const { return x >= 0 && x < cols && y >= 0 && y < rows ? lines[y][x] : '#'; }
    void put(int x, int y, char glyph) { if (x >= 0 && x < cols && y >= 0 && y < rows) lines[y][x] = glyph; }
};

struct State {
    int cols, rows, tick, score;
    std::string direction;
    std::vector<Cell> body, food;
};
